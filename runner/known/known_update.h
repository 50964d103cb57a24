/* Changes known failures, as little as it can, so that they predict the results of a run. */
#pragma once

#include "known/known.h"

typedef struct {
    Known *known;
    Arena *arena;       /* of `known` */
    bool whole_cases;   /* every variant of a case is among its results */
    bool prune;         /* remove the entries of variants that no longer exist */
    GPtrArray *changes; /* in words; they live in the arena */
    guint ran_changes;
} KnownUpdate;

/* `results` are those of one case on one device, none an error. They must outlive the update. */
void known_update_case(KnownUpdate *update, const GPtrArray *results);
void known_remove_case(KnownUpdate *update, const char *name);
