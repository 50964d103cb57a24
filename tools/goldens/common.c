/* The common functions. */
#include "componentwise.h"
#include "families.h"
#include "math_reference.h"

#include <math.h>

static int exact_degrees(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
{
    mpfr_const_pi(result, mode);
    mpfr_div(result, x, result, mode);
    return mpfr_mul_ui(result, result, 180, mode);
}

static int exact_radians(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
{
    mpfr_const_pi(result, mode);
    mpfr_mul(result, x, result, mode);
    return mpfr_div_ui(result, result, 180, mode);
}

static void reference_clamp(Outcome *outcome, const Call *call)
{
    const Value *operands = call->operands;
    double raised = fmax(operands[0].real, operands[1].real);
    allow_lesser(outcome, raised, operands[2].real);
    if (operands[0].real == operands[1].real) { /* fmax may take either zero */
        allow_lesser(outcome, operands[0].real, operands[2].real);
        allow_lesser(outcome, operands[1].real, operands[2].real);
    }
}

static bool has_finite_pair(const Call *call)
{
    return isfinite(call->operands[0].real) && isfinite(call->operands[1].real);
}

static void reference_max(Outcome *outcome, const Call *call)
{
    (has_finite_pair(call) ? reference_fmax : reference_anything)(outcome, call);
}

static void reference_min(Outcome *outcome, const Call *call)
{
    (has_finite_pair(call) ? reference_fmin : reference_anything)(outcome, call);
}

/* For mix and smoothstep, whose tolerance dwarfs the error of a double. */
static void allow_near_double(Outcome *outcome, double real)
{
    MPFR_DECL_INIT(exact, WORKING_PRECISION);
    mpfr_set_d(exact, real, MPFR_RNDN);
    allow_near(outcome, exact);
}

static bool is_quarters(double real)
{
    return fmod(real, 0.25) == 0 && fabs(real) < 8;
}

/* Only float has a bound, but where the defining formula never rounds, it fixes the result. */
static void reference_mix(Outcome *outcome, const Call *call)
{
    double x = call->operands[0].real;
    double y = call->operands[1].real;
    double a = call->operands[2].real;
    if (call->type->id == FLOAT || (is_quarters(x) && is_quarters(y) && is_quarters(a)))
        allow_near_double(outcome, fma(y - x, a, x));
    else
        allow_anything(outcome);
}

static void reference_smoothstep(Outcome *outcome, const Call *call)
{
    double low = call->operands[0].real;
    double high = call->operands[1].real;
    double x = call->operands[2].real;
    double t = CLAMP((x - low) / (high - low), 0, 1);
    if (call->type->id == FLOAT || x <= low || x >= high)
        allow_near_double(outcome, t * t * fma(-2, t, 3));
    else
        allow_anything(outcome);
}

static void reference_step(Outcome *outcome, const Call *call)
{
    allow_exactly(outcome, call->operands[1].real < call->operands[0].real ? 0 : 1);
}

static void reference_sign(Outcome *outcome, const Call *call)
{
    double x = call->operands[0].real;
    allow_exactly(outcome, isnan(x) ? 0 : copysign(x != 0, x));
}

static const Function functions[] = {
    {"clamp", "bounds", .reference = reference_clamp, .mixed = "VSS", .partly_literal = true,
     .smoke = true},
    {"degrees", "magnitudes", .formula = {.unary = exact_degrees, .edges = LOOSE},
     .ulp = {2, 2, 2}},
    {"max", "comparisons", .reference = reference_max, .mixed = "VS", .partly_literal = true},
    {"min", "comparisons", .reference = reference_min, .mixed = "VS", .partly_literal = true},
    {"mix", "blends", .reference = reference_mix, .mixed = "VVS", .absolute_error = 1e-3,
     .about = "mix blends linearly. Only float has a bound; other types are checked where nothing "
              "rounds."},
    {"radians", "magnitudes", .formula = {.unary = exact_radians, .edges = LOOSE},
     .ulp = {2, 2, 2}},
    {"sign", "classes", .reference = reference_sign},
    {"smoothstep", "edges", .reference = reference_smoothstep, .mixed = "SSV",
     .absolute_error = 1e-5,
     .about = "smoothstep is 0 and 1 outside its edges. Between them, only float has a bound."},
    {"step", "comparisons", .reference = reference_step, .mixed = "SV", .partly_literal = true},
};

void add_common_cases(void)
{
    static const Family family = {"common", "Common Functions; Relative Error as ULPs", REAL_TYPES,
                                  "profile: full"};
    componentwise_add_cases(&family, functions, G_N_ELEMENTS(functions));
}
