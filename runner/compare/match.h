/* Whether one component is acceptable. All the rules about floats are here. */
#pragma once

#include "plan/plan.h"

/* A set of (1 << Scalar): the types whose subnormals this device and build may flush. */
typedef guint FlushingTypes;

bool match_component(const Expectation *expectation, gsize slot, Scalar scalar, guint64 got,
                     FlushingTypes flushing);
/* The golden's value at a slot. */
Number match_expected(const Values *values, gsize slot);
/* The error in ULP, as the OpenCL C specification defines it. Both values must be finite. */
double match_ulp_error(const Rules *rules, Scalar scalar, guint64 got, long double exact);
