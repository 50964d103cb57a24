/* Carries a case across a restart step, through a file in the worker's scratch directory. */
#pragma once

#include "worker/execution.h"

/* Both return false after making the result an error. */
bool handover_save(Execution *execution);
bool handover_load(Execution *execution);
