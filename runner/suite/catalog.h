/* The cases of a run, each reduced to what choosing and scheduling it need. */
#pragma once

#include "suite/case.h"

typedef struct {
    char *name; /* NULL for the only variant of a case that has none */
    guint index;
    double timeout, cost;
    char **environment; /* NULL when it has no settings */
} Variant;

typedef struct {
    CaseLocation location;
    char *name;
    GPtrArray *tags;
    GArray *variants; /* those that are selected; at least one */
    char **files;     /* that the case names, in no order; NULL when it cannot be read */
    bool shares_build;
    char *error; /* why the case is broken, or NULL */
} Entry;

/* A catalog is a GPtrArray of Entry, sorted by name. */
GPtrArray *catalog_new(void);
/* Adds an entry that is yet to be read. `path` is absolute. */
Entry *catalog_add(GPtrArray *catalog, CaseKind kind, const char *path);
/* Sorts, drops repeats, and gives cases of different suites different names. */
void catalog_settle(GPtrArray *catalog);
/* Fills in the entry's tags and variants, or its error. */
void entry_read(Entry *entry, PlanDepth depth);

static inline const Variant *entry_variant(const Entry *entry, guint position)
{
    return &g_array_index(entry->variants, Variant, position);
}
