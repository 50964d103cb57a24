/* Writes a run into a directory: its journal, and a folder for the outputs of failures. Nothing
 * else in the directory is touched. */
#pragma once

#include "results/journal.h"

typedef struct Store Store;

/* Both lock the directory until the store is freed, and return NULL after a diagnostic. The run,
 * with its devices and identity, must outlive the store. */

/* A run that was there already is kept under another name, which a note gives. */
Store *store_create(const char *directory, Run *run, Diagnostics *diagnostics);
/* Moves the stored results into `run`, if it has the stored identity. Begins if none is stored. */
Store *store_resume(const char *directory, Run *run, Diagnostics *diagnostics);
void store_free(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)

/* The absolute path for the outputs of a case on a device. */
char *store_outputs(const Store *store, const char *device, const char *name);

/* A write that fails becomes a problem of the run, and is the last. */

/* Makes the result's `outputs` relative to the directory. Returns whether all is well. */
bool store_add(Store *store, Result *result);
void store_finish(Store *store);
