/* Narrows a catalog to the cases and variants that the user chose. */
#pragma once

#include "suite/catalog.h"

typedef struct {
    char **filters;      /* any may match a case's name, or "name[variant]" */
    char **tags;         /* any may be one of a case's */
    char **variants;     /* exact names */
    guint shard, shards; /* from 1; 0 for the whole */
} Selection;

/* Reads the entries that it keeps. */
void selection_apply(const Selection *selection, GPtrArray *catalog, PlanDepth depth);
/* Comes after that. The same cases give the same shards on every machine. */
void selection_keep_shard(const Selection *selection, GPtrArray *catalog);
/* A pattern with * or ? must match all of the text; any other, a part of it. */
bool pattern_matches(const char *pattern, const char *text);
