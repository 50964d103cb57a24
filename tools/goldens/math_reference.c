/* The host's libm appears here only for operations that IEEE 754 makes exact. */
#include "math_reference.h"

#include <limits.h>
#include <math.h>

static double first(const Call *call)
{
    return call->operands[0].real;
}

static double second(const Call *call)
{
    return call->operands[1].real;
}

int exact_pown(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode)
{
    return mpfr_pow_si(result, x, mpfr_get_si(n, mode), mode);
}

/* MPFR 4.2.0 takes powr(1, NaN) to be 1. */
int exact_powr(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode)
{
    return mpfr_nan_p(y) ? mpfr_set(result, y, mode) : mpfr_powr(result, x, y, mode);
}

int exact_rootn(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode)
{
    return mpfr_rootn_si(result, x, mpfr_get_si(n, mode), mode);
}

int exact_ldexp(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode)
{
    return mpfr_mul_2si(result, x, mpfr_get_si(n, mode), mode);
}

int exact_reciprocal(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
{
    return mpfr_ui_div(result, 1, x, mode);
}

void allow_greater(Outcome *outcome, double x, double y)
{
    if (x >= y || isnan(y))
        allow_exactly(outcome, x);
    if (y >= x || isnan(x))
        allow_exactly(outcome, y);
}

void allow_lesser(Outcome *outcome, double x, double y)
{
    if (x <= y || isnan(y))
        allow_exactly(outcome, x);
    if (y <= x || isnan(x))
        allow_exactly(outcome, y);
}

void reference_anything(Outcome *outcome, const Call *call G_GNUC_UNUSED)
{
    allow_anything(outcome);
}

void reference_copysign(Outcome *outcome, const Call *call)
{
    allow_exactly(outcome, copysign(first(call), second(call)));
    if (isnan(second(call))) /* whose sign is unspecified */
        allow_exactly(outcome, -copysign(first(call), second(call)));
}

void reference_cosine(Outcome *outcome, const Call *call)
{
    allow_formula(outcome, call, &(Formula){.unary = mpfr_cos});
}

void reference_floor(Outcome *outcome, const Call *call)
{
    allow_exactly(outcome, floor(first(call)));
}

void reference_trunc(Outcome *outcome, const Call *call)
{
    allow_exactly(outcome, trunc(first(call)));
}

void reference_fmax(Outcome *outcome, const Call *call)
{
    allow_greater(outcome, first(call), second(call));
}

void reference_fmin(Outcome *outcome, const Call *call)
{
    allow_lesser(outcome, first(call), second(call));
}

void reference_maxmag(Outcome *outcome, const Call *call)
{
    if (islessgreater(fabs(first(call)), fabs(second(call))))
        allow_exactly(outcome, fabs(first(call)) > fabs(second(call)) ? first(call) : second(call));
    else
        reference_fmax(outcome, call);
}

void reference_minmag(Outcome *outcome, const Call *call)
{
    if (islessgreater(fabs(first(call)), fabs(second(call))))
        allow_exactly(outcome, fabs(first(call)) < fabs(second(call)) ? first(call) : second(call));
    else
        reference_fmin(outcome, call);
}

void reference_fract(Outcome *outcome, const Call *call)
{
    double x = first(call);
    if (x == 0 || !isfinite(x)) {
        allow_exactly(outcome, isinf(x) ? copysign(0, x) : x);
        return;
    }
    double below_one = value_step(value_real(call->type, 1), -1).real;
    allow_exactly(outcome, fmin(value_nearest(call->type, x - floor(x)).real, below_one));
}

void reference_modf(Outcome *outcome, const Call *call)
{
    double whole = 0;
    allow_exactly(outcome, modf(first(call), &whole));
}

void reference_frexp(Outcome *outcome, const Call *call)
{
    int exponent = 0;
    allow_exactly(outcome, frexp(first(call), &exponent));
}

void reference_frexp_exponent(Outcome *outcome, const Call *call)
{
    double x = first(call);
    allow_integer(outcome, isfinite(x) && x != 0 ? ilogb(x) + 1 : 0);
}

/* FP_ILOGB0 and FP_ILOGBNAN each have two possible values; math/ilogb-macros checks which. */
void reference_ilogb(Outcome *outcome, const Call *call)
{
    double x = first(call);
    if (x == 0 || isnan(x)) {
        allow_integer(outcome, INT_MIN);
        allow_integer(outcome, x == 0 ? -INT_MAX : INT_MAX);
    } else {
        allow_integer(outcome, isinf(x) ? INT_MAX : ilogb(x));
    }
}

void reference_logb(Outcome *outcome, const Call *call)
{
    allow_exactly(outcome, logb(first(call)));
}

static bool is_pole_of_gamma(double x)
{
    return isfinite(x) && x <= 0 && x == floor(x);
}

/* Only the edge cases have a defined accuracy. */
void reference_lgamma(Outcome *outcome, const Call *call)
{
    double x = first(call);
    if (isnan(x))
        allow_exactly(outcome, NAN);
    else if (isinf(x) || is_pole_of_gamma(x))
        allow_exactly(outcome, INFINITY);
    else if (x == 1 || x == 2)
        allow_exactly(outcome, 0);
    else
        allow_anything(outcome);
}

void reference_gamma_sign(Outcome *outcome, const Call *call)
{
    double x = first(call);
    if (!isfinite(x))
        allow_anything(outcome);
    else if (is_pole_of_gamma(x))
        allow_integer(outcome, 0);
    else
        allow_integer(outcome, x < 0 && fmod(floor(x), 2) != 0 ? -1 : 1);
}

/* For float, either fused or rounded twice. The other types have no defined accuracy. */
void reference_mad(Outcome *outcome, const Call *call)
{
    if (call->type->id != FLOAT) {
        allow_anything(outcome);
        return;
    }
    allow_formula(outcome, call, &(Formula){.ternary = mpfr_fma});

    /* A double holds the product of two floats exactly. */
    Value product = value_nearest(call->type, first(call) * second(call));
    Call sum = {.type = call->type, .count = 2, .operands = {product, call->operands[2]}};
    allow_formula(outcome, &sum, &(Formula){.binary = mpfr_add});
    if (value_is_subnormal(product))
        allow_exactly_if_flushing(outcome, call->operands[2].real);
}

void reference_nan(Outcome *outcome, const Call *call G_GNUC_UNUSED)
{
    allow_exactly(outcome, NAN);
}

void reference_nextafter(Outcome *outcome, const Call *call)
{
    double x = first(call);
    double y = second(call);
    if (isnan(x) || isnan(y)) {
        allow_exactly(outcome, NAN);
    } else if (x == y) {
        allow_exactly(outcome, y);
    } else if (x == 0) {
        allow_exactly(outcome, copysign(type_smallest_subnormal(call->type), y));
        allow_exactly_if_flushing(outcome, copysign(type_smallest_normal(call->type), y));
    } else {
        allow_exactly(outcome, value_step(call->operands[0], (y > x) == (x > 0) ? 1 : -1).real);
    }
}

/* The sign and the low seven bits of remquo's quotient. */
void reference_quotient(Outcome *outcome, const Call *call)
{
    MPFR_DECL_INIT(x, WORKING_PRECISION);
    MPFR_DECL_INIT(y, WORKING_PRECISION);
    MPFR_DECL_INIT(rest, WORKING_PRECISION);
    value_to_mpfr(x, call->operands[0]);
    value_to_mpfr(y, call->operands[1]);
    long quotient = 0;
    mpfr_remquo(rest, &quotient, x, y, MPFR_RNDN);
    allow_integer(outcome, mpfr_nan_p(rest) ? 0 : quotient % 128);
}

void reference_rsqrt(Outcome *outcome, const Call *call)
{
    /* No edge case fixes the sign at -0, where MPFR gives +inf and 1 / sqrt(-0) is -inf. */
    if (first(call) == 0)
        allow_exactly(outcome, copysign(INFINITY, first(call)));
    allow_formula(outcome, call, &(Formula){.unary = mpfr_rec_sqrt, .edges = LOOSE_AT_INFINITY});
}
