/* The kernels of a program, as `new` needs to know them. */
#pragma once

#include "worker/execution.h"

/* Sets the result's detail "kernels" from the program that the current step built. Each is
 * {"name", "local": its required work-group size or zeros, "parameters"}, and each parameter is
 * {"name", "type", "space", "access", "qualifiers"}, the last three as OpenCL's numbers. */
void kernel_list_report(Execution *execution);
