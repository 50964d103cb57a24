#include "compare/match.h"

#include <float.h>
#include <math.h>

typedef union {
    guint64 bits;
    double value;
} Double;

Number match_expected(const Values *values, gsize slot)
{
    const Type *type = values->type;
    const Component *component = &type->components[slot % type->component_count];
    const guint8 *element = values->bytes + slot / type->component_count * type->size;
    Number number = {.bits = scalar_load(component->scalar, element + component->offset)};
    if (scalar_is_float(component->scalar))
        number.unrounded = values->unrounded ? values->unrounded[slot]
                                             : scalar_to_real(component->scalar, number.bits);
    return number;
}

/* These two do what ldexp and ilogb do for normal doubles, in a tenth of the time. */
static double power_of_two(int exponent)
{
    return (Double){(guint64)(exponent + DBL_MAX_EXP - 1) << (DBL_MANT_DIG - 1)}.value;
}

static int exponent_of(double magnitude)
{
    return (int)((Double){.value = magnitude}.bits >> (DBL_MANT_DIG - 1)) - (DBL_MAX_EXP - 1);
}

double match_ulp_error(const Rules *rules, Scalar scalar, guint64 got, long double exact)
{
    /* One ULP is the gap between the two floats nearest to the exact value, so at a power of two it
     * is the smaller gap, below. A rounded golden may stand for a value just above it. */
    const ScalarInfo *info = &scalar_info[scalar];
    long double magnitude = fabsl(exact);
    int exponent = exponent_of((double)MIN(magnitude, DBL_MAX));
    if (exponent > info->min_exponent && !rules->rounded_golden &&
        magnitude <= power_of_two(exponent))
        exponent--;
    long double error = fabsl(scalar_to_real(scalar, got) - exact);
    return (double)(error / power_of_two(MAX(exponent, info->min_exponent)) *
                    power_of_two(info->precision - 1));
}

static bool within_tolerance(const Rules *rules, Scalar scalar, guint64 got, long double exact)
{
    long double error = fabsl(scalar_to_real(scalar, got) - exact);
    return (rules->abs > 0 && error <= rules->abs) ||
           (rules->rel > 0 && error <= rules->rel * fabsl(exact)) ||
           (rules->ulp > 0 && match_ulp_error(rules, scalar, got, exact) <= rules->ulp);
}

/* Whether a conforming result can be subnormal, and so may have been flushed. */
static bool may_be_subnormal(const Rules *rules, Scalar scalar, Number want, bool exact)
{
    guint64 smallest_normal = (guint64)1 << (scalar_info[scalar].precision - 1);
    long double magnitude = fabsl(want.unrounded);
    if (magnitude == 0)
        return false;
    return magnitude < scalar_to_real(scalar, smallest_normal) ||
           (!exact && within_tolerance(rules, scalar, smallest_normal - 1, magnitude));
}

static bool match_number(const Rules *rules, Scalar scalar, guint64 got, Number want, bool exact,
                         bool flushing)
{
    if (!scalar_is_float(scalar)) {
        WideInteger error = scalar_to_integer(scalar, got) - scalar_to_integer(scalar, want.bits);
        return ABS(error) <= (exact ? 0 : rules->integer_slack);
    }
    if (scalar_is_nan(scalar, want.bits))
        return scalar_is_nan(scalar, got);
    if (!scalar_is_finite(scalar, want.bits) || !scalar_is_finite(scalar, got))
        return got == want.bits;
    if (scalar_magnitude(scalar, got) == 0) {
        if (rules->either_zero && scalar_magnitude(scalar, want.bits) == 0)
            return true;
        if (flushing && may_be_subnormal(rules, scalar, want, exact))
            return true;
    }
    if (exact || !rules_have_tolerance(rules))
        return got == want.bits;
    /* An `abs` or `rel` finer than the type's own spacing must not refuse its nearest value. */
    if (got == want.bits && rules->ulp == 0)
        return true;
    return within_tolerance(rules, scalar, got, want.unrounded);
}

static bool match_alternative(const Expectation *expectation, gsize slot, Scalar scalar,
                              guint64 got, bool flushing)
{
    const Values *values = expectation->values;
    const GArray *others = g_hash_table_lookup(values->alternatives, GSIZE_TO_POINTER(slot));
    for (guint i = 0; i < others->len; i++) {
        const Alternative *other = &g_array_index(others, Alternative, i);
        Rules rules = expectation->rules;
        rules.either_zero |= other->needs_flush; /* a flushed zero has no defined sign */
        if ((flushing || !other->needs_flush) &&
            match_number(&rules, scalar, got, other->number, values->marks[slot] & MARK_EXACT,
                         flushing))
            return true;
    }
    return false;
}

bool match_component(const Expectation *expectation, gsize slot, Scalar scalar, guint64 got,
                     FlushingTypes flushing_types)
{
    const Rules *rules = &expectation->rules;
    const Values *values = expectation->values;
    Mark marks = values->marks ? values->marks[slot] : 0;
    if (marks & MARK_ANY)
        return true;
    Scalar arithmetic = rules->flush_type == SCALAR_NONE ? scalar : rules->flush_type;
    bool flushing = rules->flush && (flushing_types & 1U << arithmetic);
    return match_number(rules, scalar, got, match_expected(values, slot), marks & MARK_EXACT,
                        flushing) ||
           ((marks & MARK_ALTERNATIVES) &&
            match_alternative(expectation, slot, scalar, got, flushing));
}
