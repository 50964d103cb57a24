/* Says what became of a worker that died, hung or wrote garbage. */
#pragma once

#include "supervise/pool.h"

/* Ends the worker's process. Returns the rest of a sentence about the driver, such as "crashed
 * (SIGSEGV) while building (phase: build)", and then what it last wrote to standard error. */
char *loss_explain(const Event *event, double seconds_allowed);
