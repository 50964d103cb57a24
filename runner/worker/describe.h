/* Asks a driver for everything in `device_properties`. */
#pragma once

#include "plan/device.h"

/* With a NULL device, describes the platform alone. What the driver will not say reads as empty,
 * and is listed under "unanswered" if its version of OpenCL requires it. */
json_t *describe(cl_platform_id platform, cl_device_id device);
