/* Lets one worker at a time make the first build of a program on PoCL.
 *
 * PoCL removes a cache file before it writes it again, and another process that is about to read
 * the file then aborts. Variants that differ only in their data would meet like that. */
#pragma once

#include "worker/program.h"

/* Waits, for a part of the case's timeout at most, while another worker makes this first build.
 * Returns what to give first_build_end once the driver has returned. */
int first_build_begin(const Execution *execution, const Program *program, const char *options);
void first_build_end(int claim);
