/* Compares elements as a multiset, for results whose order is up to the device. */
#pragma once

#include "compare/difference.h"
#include "plan/plan.h"

/* The places that differ are those of the golden's elements that are missing. */
void compare_unordered(const Memory *memory, const Expectation *expectation, const guint8 *got,
                       Difference *difference);
