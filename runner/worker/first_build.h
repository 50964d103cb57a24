/* Lets one worker at a time make the first build of a program on PoCL.
 *
 * Two processes that add the same program to its disk cache at once can read each other's
 * half-written file and abort, and variants that differ only in their data do just that. */
#pragma once

#include "worker/program.h"

/* Waits, for a part of the case's timeout at most, while another worker makes this first build.
 * Returns what to give first_build_end once the driver has returned. */
int first_build_begin(const Execution *execution, const Program *program, const char *options);
void first_build_end(int claim);
