/* The options that the driver is given for a step. */
#pragma once

#include "plan/device.h"

/* `added` are the run's own, from --options. */
char *build_options(const Plan *plan, const Step *step, bool from_source, const char *added,
                    const json_t *device);
bool build_options_may_flush(const char *options);
