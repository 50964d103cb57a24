/* What must be the same for results to belong to one run. An identity is a JSON object of parts. */
#pragma once

#include "results/run.h"
#include "suite/catalog.h"

typedef enum {
    IDENTITY_OF_RUN = 1,    /* to resume: the same shard, on the very same driver files */
    IDENTITY_OF_SHARDS = 2, /* to merge: whatever does not depend on the machine or the checkout */
    IDENTITY_OF_CONDITIONS = 4, /* to compare drivers: what else could explain a change */
} IdentityScope;

/* Describes the selection and its cases' content. Nothing under `ignored` counts. */
json_t *identity_new(const GPtrArray *catalog, const char *ignored);
/* Adds the devices, settings, headers, known failures and shard that the run's header names. */
void identity_complete(Run *run, const GPtrArray *known_files);
/* NULL, or the first part in which two runs differ, in words. */
char *identity_difference(const Run *a, const Run *b, IdentityScope scope);
