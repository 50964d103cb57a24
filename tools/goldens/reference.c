#include "reference.h"

#include <math.h>

static bool is_prescribed(const Call *call, unsigned edges, mpfr_srcptr result)
{
    bool has_zero = false;
    bool has_infinity = false;
    for (int i = 0; i < call->count; i++) {
        has_zero |= call->operands[i].real == 0 && call->operands[i].integer == 0;
        has_infinity |= isinf(call->operands[i].real) != 0;
    }
    if ((edges & EXACT_AT_ONE) && call->operands[0].real == 1)
        return true;
    if (has_zero || has_infinity)
        return (has_zero && !(edges & LOOSE_AT_ZERO)) ||
               (has_infinity && !(edges & LOOSE_AT_INFINITY));
    return mpfr_zero_p(result);
}

/* Truncates, and returns whether that lost anything. */
static bool evaluate(mpfr_ptr result, const Call *call, const Formula *formula)
{
    MPFR_DECL_INIT(x, WORKING_PRECISION);
    MPFR_DECL_INIT(y, WORKING_PRECISION);
    MPFR_DECL_INIT(z, WORKING_PRECISION);
    mpfr_ptr operands[] = {x, y, z};
    g_assert(call->count == (formula->unary ? 1 : formula->binary ? 2 : 3));
    for (int i = 0; i < call->count; i++)
        value_to_mpfr(operands[i], call->operands[i]);

    if (formula->unary)
        return formula->unary(result, x, MPFR_RNDZ) != 0;
    if (formula->binary)
        return formula->binary(result, x, y, MPFR_RNDZ) != 0;
    return formula->ternary(result, x, y, z, MPFR_RNDZ) != 0;
}

void allow_formula(Outcome *outcome, const Call *call, const Formula *formula)
{
    MPFR_DECL_INIT(truncated, WORKING_PRECISION);
    if (!evaluate(truncated, call, formula)) {
        if (is_prescribed(call, formula->edges, truncated))
            allow_rounded(outcome, truncated, MPFR_RNDN);
        else
            allow_near(outcome, truncated);
        return;
    }
    /* One more bit, set, stands for what was lost, so that rounding to the type cannot mistake the
     * result for a halfway case. */
    MPFR_DECL_INIT(sticky, WORKING_PRECISION + 1);
    mpfr_set(sticky, truncated, MPFR_RNDZ);
    if (mpfr_signbit(sticky))
        mpfr_nextbelow(sticky);
    else
        mpfr_nextabove(sticky);
    allow_near(outcome, sticky);
}
