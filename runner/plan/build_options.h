/* The options that the driver is given for a step. */
#pragma once

#include "plan/device.h"

/* `added` are the run's own, from --options. */
char *build_options(const Plan *plan, const Step *step, bool from_source, const char *added,
                    const json_t *device);
/* Puts the scratch copy of the case, and fixtures/, on the include path. */
const char *build_options_include_path(const Plan *plan);
bool build_options_may_flush(const char *options);
