/* The options that the driver is given for a step. */
#pragma once

#include "plan/device.h"
#include "plan/plan.h"

/* What we put before the step's options. A program that is not made from source takes nothing. */
typedef enum { OWN_NOTHING, OWN_INCLUDE_PATH, OWN_SIGNATURES_TOO } OwnOptions;

bool build_options_want_signatures(const Plan *plan, const Step *step, const json_t *device);
/* `added` are the run's own, from --options. */
char *build_options(const Plan *plan, const Step *step, OwnOptions own, const char *added,
                    const json_t *device);
bool build_options_may_flush(const char *options);
