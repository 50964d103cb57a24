/* One variant of a case as a C program that needs nothing but OpenCL. */
#pragma once

#include "suite/catalog.h"

/* Of the entry's first variant; `options` are added to every build. NULL after diagnostics. Adds to
 * `warnings` a string for each thing that the program cannot do as the case does. */
char *repro_write(const Entry *entry, const char *options, GPtrArray *warnings,
                  Diagnostics *diagnostics);
