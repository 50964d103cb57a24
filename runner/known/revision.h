/* Works out the new text of each file of known failures, so that a stored run would be green. */
#pragma once

#include "known/known_update.h"
#include "results/run.h"

typedef struct {
    const Run *run;
    const char *file; /* NULL, or the one for every result */
    char **devices;   /* ids; NULL for all */
    bool prune;
} RevisionRequest;

/* One file of known failures, and what becomes of it. */
typedef struct {
    KnownUpdate update;
    const char *root;
    GPtrArray *results; /* those that it must predict */
    const char *text;   /* NULL while it stays as it is */
} Revision;

/* Of Revision, in the arena; none is to be used after a diagnostic. Writes nothing. */
GPtrArray *revisions_make(const RevisionRequest *request, Arena *arena, Diagnostics *diagnostics);
