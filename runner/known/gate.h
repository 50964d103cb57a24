/* Chooses the known failures for each suite and device of a run. */
#pragma once

#include "known/known.h"
#include "results/run.h"
#include "suite/catalog.h"

typedef struct Gate Gate;

/* `file`, unless NULL, serves every device and suite; with `disabled`, no file does. Files chosen
 * and stale entries are recorded in the run, which must outlive the gate. */
Gate *gate_new(Run *run, const char *file, bool disabled);
void gate_free(Gate *gate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gate, gate_free)

/* The file for a device of the run and the suite at `root`, which may be NULL; or NULL. */
const Known *gate_known(Gate *gate, const char *root, json_t *device);
/* Notes entries that cover no variant of a case, all of whose variants are selected. */
void gate_note_stale_variants(Gate *gate, const Known *known, const Entry *entry);

/* What is wrong with the files read so far, and the paths of those chosen so far. */
const Diagnostics *gate_diagnostics(const Gate *gate);
const GPtrArray *gate_files(const Gate *gate);
