/* A value of an OpenCL scalar type: its rounding, its bits and its spellings. */
#pragma once

#include "types.h"

#include <mpfr.h>

/* Far more bits than any type has, and than any golden prints. */
enum { WORKING_PRECISION = 160 };

typedef struct {
    const Type *type;
    double real; /* holds every half, float and double exactly */
    Wide integer;
} Value;

Value value_real(const Type *type, double real);
Value value_integer(const Type *type, Wide integer);

/* Rounds to a floating-point type as IEEE 754 does, subnormals and overflow included. */
Value value_round(const Type *type, mpfr_srcptr exact, mpfr_rnd_t mode);
Value value_nearest(const Type *type, double real);
void value_to_mpfr(mpfr_ptr target, Value value);

/* Not for NaN, whose bits a text file does not fix. */
guint64 value_bits(Value value);
Value value_from_bits(const Type *type, guint64 bits);

/* The adjacent value of a greater (step 1) or smaller (step -1) magnitude; integers add the step.
 */
Value value_step(Value value, int step);
bool value_is_subnormal(Value value);

/* As data files spell the value, and as OpenCL C does. The strings are interned. */
const char *value_text(Value value);
const char *value_literal(Value value);

/* Formats into a string that lasts as long as the program. Equal strings share an address. */
const char *text(const char *format, ...) G_GNUC_PRINTF(1, 2);
