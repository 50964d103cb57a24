/* The stored runs that `clconform run` writes (--out, --resume) and reads (--rerun-failures). */
#pragma once

#include "cli/run_options.h"
#include "results/store.h"

/* The identity of the selection before it is sharded, and of the options. `failed` may be NULL. */
json_t *run_storage_identity(const RunOptions *options, const GPtrArray *catalog,
                             const Run *failed);
/* Opens --out. When it resumes, tasks that have their result are removed. NULL after a message. */
Store *run_storage_open(const RunOptions *options, Run *run, GArray *tasks);

/* Loads the run of --rerun-failures. Unless paths were given, those of its failures become the
 * paths. NULL after a message. */
Run *run_storage_load_failed(RunOptions *options);
/* Keeps the tasks that were unexpected in `failed`, on the devices paired with those of `run`. */
void run_storage_keep_failed(const Run *failed, Run *run, GArray *tasks);
