/* The launch step: arguments in, one kernel run, printf text and buffers out. */
#pragma once

#include "worker/execution.h"

/* Runs the current step. Returns whether the case can go on, as it can after a wrong value. */
bool launch_run_step(Execution *execution);
