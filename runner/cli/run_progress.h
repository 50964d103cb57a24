/* Carries out the tasks of `clconform run`: each result is judged, stored and shown as it comes. */
#pragma once

#include "cli/run_options.h"
#include "known/gate.h"
#include "report/terminal.h"
#include "results/store.h"

typedef struct {
    const RunOptions *options;
    Run *run;
    Gate *gate;
    Store *store; /* NULL without --out */
    Terminal terminal;
} Progress;

/* Ends with the reports and the summary. `started` is a monotonic time. */
void progress_carry_out(Progress *progress, GArray *tasks, gint64 started);
