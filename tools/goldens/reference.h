/* References that evaluate a function of MPFR's signature. */
#pragma once

#include "outcome.h"

/* The specification prescribes an exact result, as C99's Annex F does, where an operand is zero,
 * infinite or NaN and where the result is zero. These are the departures from that rule. */
enum {
    LOOSE_AT_ZERO = 1,
    LOOSE_AT_INFINITY = 2,
    LOOSE = LOOSE_AT_ZERO | LOOSE_AT_INFINITY,
    EXACT_AT_ONE = 4, /* where the first operand is 1 */
};

typedef struct {
    int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    int (*ternary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    unsigned edges;
} Formula;

void allow_formula(Outcome *outcome, const Call *call, const Formula *formula);
