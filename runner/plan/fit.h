/* Whether a device has what a plan needs. */
#pragma once

#include "plan/device.h"

/* Returns NULL, or the reason to skip. `options` are those added to every build. */
char *plan_misfit(const Plan *plan, const char *options, const json_t *device);
/* The bytes of guard zone on each side of a buffer. */
gsize device_guard_bytes(const json_t *device);
