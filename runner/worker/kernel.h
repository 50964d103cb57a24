/* Finds the kernel that a launch means. */
#pragma once

#include "worker/program.h"

/* For the caller to release. NULL when the case cannot go on, as when the launch contradicts the
 * kernel's signature. */
cl_kernel kernel_create(Execution *execution, const Program *program);
