/* Joins the stored runs of shards into one. */
#pragma once

#include "results/store.h"

typedef struct {
    const char *path; /* as the user named it */
    Run *run;
} Shard;

/* Whether these are all the shards of one run, each once. Sorts them. */
bool shards_check(GArray *shards, Diagnostics *diagnostics);
/* The joined run's header and identity, with no results yet. */
Run *shards_join_headers(const GArray *shards);
/* Moves the results into `run` and, unless it is NULL, into its store, with their outputs. */
void shards_move_results(const GArray *shards, Run *run, Store *store);
