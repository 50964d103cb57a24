#include "outcome.h"

#include <math.h>

struct Outcome {
    Rules rules;
    GPtrArray *allowed; /* of interned words */
    GPtrArray *allowed_if_flushing;
    bool operands_flushed;
    bool is_approximate;
};

static const char anything[] = "any";

static void add_word(Outcome *outcome, const char *word, bool needs_flush)
{
    needs_flush =
        (needs_flush || outcome->operands_flushed) && outcome->rules.flushing != MAY_ALWAYS_FLUSH;
    GPtrArray *words = needs_flush ? outcome->allowed_if_flushing : outcome->allowed;
    if (!g_ptr_array_find(outcome->allowed, word, NULL) && !g_ptr_array_find(words, word, NULL))
        g_ptr_array_add(words, (gpointer)word);
}

static const char *real_word(const Outcome *outcome, double real)
{
    return value_text(value_real(outcome->rules.type, real));
}

const Type *outcome_type(const Outcome *outcome)
{
    return outcome->rules.type;
}

void allow_anything(Outcome *outcome)
{
    add_word(outcome, anything, false);
}

void allow_integer(Outcome *outcome, Wide integer)
{
    g_assert(type_holds(outcome->rules.type, integer));
    add_word(outcome, value_text(value_integer(outcome->rules.type, integer)), false);
}

void allow_exactly(Outcome *outcome, double real)
{
    add_word(outcome, real_word(outcome, real), false);
}

void allow_value(Outcome *outcome, Value value)
{
    if (type_is_real(value.type))
        allow_exactly(outcome, value.real);
    else
        allow_integer(outcome, value.integer);
}

void allow_exactly_if_flushing(Outcome *outcome, double real)
{
    add_word(outcome, real_word(outcome, real), true);
}

/* The runner lets a subnormal golden be flushed on a device that flushes; other cases need a word.
 */
static void allow_flushed_result(Outcome *outcome, mpfr_srcptr exact, Value rounded)
{
    Flushing flushing = outcome->rules.flushing;
    bool is_subnormal =
        mpfr_regular_p(exact) && mpfr_get_exp(exact) <= 2 - rounded.type->max_exponent;
    if (!is_subnormal || flushing == NEVER_FLUSHES ||
        (flushing == FLUSHES_WITH_DEVICE && value_is_subnormal(rounded)))
        return;
    allow_exactly_if_flushing(outcome, 0.0);
    allow_exactly_if_flushing(outcome, -0.0);
}

void allow_rounded(Outcome *outcome, mpfr_srcptr exact, mpfr_rnd_t mode)
{
    Value rounded = value_round(outcome->rules.type, exact, mode);
    allow_exactly(outcome, rounded.real);
    allow_flushed_result(outcome, exact, rounded);
}

/* Enough digits to measure an error to a hundredth of an ULP. They round away from zero, so that a
 * result just above a power of two keeps the larger ULP of that side. */
static const char *unrounded_word(mpfr_srcptr exact, Value rounded)
{
    bool underflows = rounded.real == 0 && mpfr_get_exp(exact) < -2L * rounded.type->max_exponent;
    if (mpfr_cmp_d(exact, rounded.real) == 0 || underflows)
        return value_text(rounded);
    char digits[64];
    mpfr_snprintf(digits, sizeof digits, "%.*RYg",
                  (int)ceil(rounded.type->precision * log10(2)) + 3, exact);
    return text("%s", digits);
}

/* How many ULPs of the largest finite value lie between it and a magnitude beyond it. */
static double ulps_beyond_largest(const Type *type, mpfr_srcptr exact)
{
    MPFR_DECL_INIT(excess, WORKING_PRECISION);
    mpfr_abs(excess, exact, MPFR_RNDZ);
    mpfr_sub_d(excess, excess, type_largest(type), MPFR_RNDZ);
    mpfr_div_2si(excess, excess, type->max_exponent - type->precision, MPFR_RNDZ);
    return mpfr_get_d(excess, MPFR_RNDZ);
}

/* Within the tolerance of the threshold, a result may overflow or not. */
static void allow_either_side_of_overflow(Outcome *outcome, mpfr_srcptr exact, Value rounded)
{
    double excess = ulps_beyond_largest(rounded.type, exact);
    if (isinf(rounded.real) && excess <= outcome->rules.ulp)
        allow_exactly(outcome, copysign(type_largest(rounded.type), rounded.real));
    if (isfinite(rounded.real) && 1 - excess <= outcome->rules.ulp)
        allow_exactly(outcome, copysign(INFINITY, rounded.real));
}

void allow_near(Outcome *outcome, mpfr_srcptr exact)
{
    if (!outcome->rules.has_tolerance || !mpfr_number_p(exact)) {
        allow_rounded(outcome, exact, MPFR_RNDN);
        return;
    }
    Value rounded = value_round(outcome->rules.type, exact, MPFR_RNDN);
    outcome->is_approximate = true;
    add_word(outcome, isinf(rounded.real) ? value_text(rounded) : unrounded_word(exact, rounded),
             false);
    allow_either_side_of_overflow(outcome, exact, rounded);
    if (outcome->rules.flushing == MAY_ALWAYS_FLUSH)
        allow_flushed_result(outcome, exact, rounded);
}

/* Each subnormal operand from `first` on may stay, or become a zero of either sign. */
static void ask_with_flushed_operands(Outcome *outcome, Reference reference, Call call, int first)
{
    for (int i = first; i < call.count; i++) {
        if (!value_is_subnormal(call.operands[i]))
            continue;
        Call flushed = call;
        for (int sign = 1; sign >= -1; sign -= 2) {
            flushed.operands[i].real = sign * 0.0;
            reference(outcome, &flushed);
            ask_with_flushed_operands(outcome, reference, flushed, i + 1);
        }
    }
}

static const char *spell(const Outcome *outcome)
{
    if (g_ptr_array_find(outcome->allowed, anything, NULL))
        return anything;
    g_autoptr(GString) word =
        g_string_new(outcome->rules.has_tolerance && !outcome->is_approximate ? "=" : "");
    for (guint i = 0; i < outcome->allowed->len; i++)
        g_string_append_printf(word, "%s%s", i ? "|" : "", (char *)outcome->allowed->pdata[i]);
    for (guint i = 0; i < outcome->allowed_if_flushing->len; i++) {
        const char *alternative = outcome->allowed_if_flushing->pdata[i];
        g_assert(alternative != anything);
        g_string_append_printf(word, "~%s", alternative);
    }
    return text("%s", word->str);
}

const char *outcome_word(Reference reference, const Call *call, Rules rules)
{
    g_autoptr(GPtrArray) allowed = g_ptr_array_new();
    g_autoptr(GPtrArray) allowed_if_flushing = g_ptr_array_new();
    Outcome outcome = {
        .rules = rules, .allowed = allowed, .allowed_if_flushing = allowed_if_flushing};
    reference(&outcome, call);
    outcome.operands_flushed = true;
    if (rules.flushing != NEVER_FLUSHES)
        ask_with_flushed_operands(&outcome, reference, *call, 0);
    return spell(&outcome);
}

const char *call_text(const char *function, const Call *call, int lanes)
{
    g_autoptr(GString) operands = g_string_new(NULL);
    for (int i = 0; i < call->count; i++)
        g_string_append_printf(operands, "%s%s",
                               i == 0      ? ""
                               : i % lanes ? " "
                                           : ", ",
                               value_text(call->operands[i]));
    return text("%s(%s)", function, operands->str);
}
