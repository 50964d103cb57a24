/* The options that the driver is given for a step. */
#pragma once

#include "plan/plan.h"

/* `added` are the run's own, from --options. */
char *build_options(const Plan *plan, const Step *step, bool from_source, const char *added);
bool build_options_may_flush(const char *options);
