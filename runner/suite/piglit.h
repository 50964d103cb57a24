/* Reads one of piglit's program tests: a .cl or .program_test file, with a variant for each [test].
 */
#pragma once

#include "suite/case.h"

bool piglit_open(Case *opened, Diagnostics *diagnostics);
bool piglit_is_test_name(const char *name);
