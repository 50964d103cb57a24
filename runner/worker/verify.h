/* Reads back what kernels produced, compares it, and keeps what was wrong. */
#pragma once

#include "worker/program.h"

/* After a launch: all the memory that it was given. Returns whether the case can go on. */
bool verify_memory(Execution *execution, const Program *program);
/* After the last step: everything that was printed. */
void verify_printed(Execution *execution);
