/* Judges each result by the known failures of its suite and device. */
#pragma once

#include "results/known.h"
#include "results/run.h"

typedef struct Gate Gate;

/* `file`, unless NULL, serves every device and suite; with `disabled`, no file does. Files chosen,
 * stale entries and broken files are recorded in the run, which must outlive the gate. */
Gate *gate_new(Run *run, const char *file, bool disabled);
void gate_free(Gate *gate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gate, gate_free)

/* The file for a device of the run and the suite at `root`, which may be NULL; or NULL. */
const Known *gate_known(Gate *gate, const char *root, json_t *device);
