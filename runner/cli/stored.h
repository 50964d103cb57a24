/* What the commands that read stored runs share. */
#pragma once

#include "base/diagnostics.h"
#include "cli/reports.h"

/* NULL after a message. */
Run *stored_load(const char *path);
/* Each problem and broken case, or else whatever rules out relying on the run. */
void stored_diagnose_defects(const Run *run, const char *path, Diagnostics *diagnostics);
/* Shows the results as `run` did, writes the reports, and returns the run's exit code. */
int stored_present(Run *run, const Reports *reports, bool verbose);
