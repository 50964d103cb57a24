/* Conversion to a floating-point type, which vstore_half shares. */
#pragma once

#include "outcome.h"

/* The golden word for `source` rounded to `target`. A subnormal half survives unless `flushing`. */
const char *rounded_word(Value source, const Type *target, mpfr_rnd_t mode, Flushing flushing);
