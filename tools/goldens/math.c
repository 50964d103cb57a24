/* The math functions and arithmetic operators, with the ULP bounds of the full profile. */
#include "componentwise.h"
#include "families.h"
#include "math_reference.h"

#define UNARY(function, departures) .formula = {.unary = (function), .edges = (departures)}
#define BINARY(function, departures) .formula = {.binary = (function), .edges = (departures)}
#define POWR_EDGES (EXACT_AT_ONE | LOOSE_AT_INFINITY)

#define HALF_ACCURACY .ulp = {8192}, .types = ONLY(FLOAT), .may_always_flush = true
#define NATIVE                                                                                     \
    .reference = reference_anything, .types = ONLY(FLOAT), .checks_sizes = true,                   \
    .about = "Each overload builds, runs and has a result of the right size; its accuracy is "     \
             "implementation-defined."
#define OPERATOR(macro, bound)                                                                     \
    .function = (macro), .partly_literal = true,                                                   \
    .about = "The operator is " bound ", also where an operand is a literal."
#define ROUNDING_OPTION                                                                            \
    .types = ONLY(FLOAT), .options = "-cl-fp32-correctly-rounded-divide-sqrt",                     \
    .requires = "single_fp: [correctly_rounded_divide_sqrt]",                                      \
    .about = "The build option makes single-precision division and sqrt correctly rounded."

static const Function functions[] = {
    {"acos", "fractions", UNARY(mpfr_acos, 0), .ulp = {4, 4, 2}},
    {"acosh", "magnitudes", UNARY(mpfr_acosh, 0), .ulp = {4, 4, 2}},
    {"acospi", "fractions", UNARY(mpfr_acospi, LOOSE_AT_ZERO), .ulp = {5, 5, 2}},
    {"asin", "fractions", UNARY(mpfr_asin, 0), .ulp = {4, 4, 2}},
    {"asinh", "magnitudes", UNARY(mpfr_asinh, 0), .ulp = {4, 4, 2}},
    {"asinpi", "fractions", UNARY(mpfr_asinpi, 0), .ulp = {5, 5, 2}},
    {"atan", "magnitudes", UNARY(mpfr_atan, 0), .ulp = {5, 5, 2}},
    {"atan2", "pairs", BINARY(mpfr_atan2, 0), .ulp = {6, 6, 2}},
    {"atan2pi", "pairs", BINARY(mpfr_atan2pi, 0), .ulp = {6, 6, 2}},
    {"atanh", "fractions", UNARY(mpfr_atanh, 0), .ulp = {5, 5, 2}},
    {"atanpi", "magnitudes", UNARY(mpfr_atanpi, 0), .ulp = {5, 5, 2}},
    {"cbrt", "magnitudes", UNARY(mpfr_cbrt, 0), .ulp = {2, 2, 2}},
    {"ceil", "halves", UNARY(mpfr_rint_ceil, 0)},
    {"copysign", "comparisons", .reference = reference_copysign, .partly_literal = true},
    {"cos", "angles", UNARY(mpfr_cos, 0), .compiles_slowly = true, .ulp = {4, 4, 2}},
    {"cosh", "exponents", UNARY(mpfr_cosh, 0), .ulp = {4, 4, 2}},
    {"cospi", "halves", UNARY(mpfr_cospi, 0), .ulp = {4, 4, 2}},
    {"erf", "exponents", UNARY(mpfr_erf, 0), .ulp = {16, 16, 4}},
    {"erfc", "exponents", UNARY(mpfr_erfc, LOOSE_AT_ZERO), .ulp = {16, 16, 4}},
    {"exp", "exponents", UNARY(mpfr_exp, 0), .ulp = {3, 3, 2}, .smoke = true},
    {"exp10", "exponents", UNARY(mpfr_exp10, LOOSE_AT_ZERO), .ulp = {3, 3, 2}},
    {"exp2", "exponents", UNARY(mpfr_exp2, 0), .ulp = {3, 3, 2}},
    {"expm1", "exponents", UNARY(mpfr_expm1, 0), .ulp = {3, 3, 2}},
    {"fabs", "classes", UNARY(mpfr_abs, 0)},
    {"fdim", "pairs", BINARY(mpfr_dim, 0)},
    {"floor", "halves", .reference = reference_floor},
    {"fma", "products", .formula = {.ternary = mpfr_fma}},
    {"fmax", "comparisons", .reference = reference_fmax, .mixed = "VS", .partly_literal = true},
    {"fmin", "comparisons", .reference = reference_fmin, .mixed = "VS", .partly_literal = true},
    {"fmod", "quotients", BINARY(mpfr_fmod, 0)},
    {"fract", "halves", .reference = reference_fract, .stored_reference = reference_floor},
    {"frexp", "magnitudes", .reference = reference_frexp,
     .stored_reference = reference_frexp_exponent, .stored = ALWAYS_INT},
    {"hypot", "pairs", BINARY(mpfr_hypot, 0), .ulp = {4, 4, 2}},
    {"ilogb", "magnitudes", .reference = reference_ilogb, .result = ALWAYS_INT},
    {"ldexp", "scalings", BINARY(exact_ldexp, 0), .mixed = "VS", .partly_literal = true},
    {"lgamma", "gamma", .reference = reference_lgamma,
     .about = "lgamma is exact at its edge cases; elsewhere its accuracy is undefined."},
    {"lgamma_r", "gamma", .reference = reference_lgamma, .stored_reference = reference_gamma_sign,
     .stored = ALWAYS_INT,
     .about = "lgamma_r is exact at its edge cases, and stores the sign of gamma, or 0 at a pole."},
    {"log", "magnitudes", UNARY(mpfr_log, 0), .ulp = {3, 3, 2}},
    {"log10", "magnitudes", UNARY(mpfr_log10, 0), .ulp = {3, 3, 2}},
    {"log1p", "magnitudes", UNARY(mpfr_log1p, 0), .ulp = {2, 2, 2}},
    {"log2", "magnitudes", UNARY(mpfr_log2, 0), .ulp = {3, 3, 2}},
    {"logb", "magnitudes", .reference = reference_logb},
    {"mad", "products", .reference = reference_mad, .checks_sizes = true,
     .about = "For float, mad is an fma or a rounded product and sum; for other types any value is "
              "allowed."},
    {"maxmag", "comparisons", .reference = reference_maxmag},
    {"minmag", "comparisons", .reference = reference_minmag},
    {"modf", "halves", .reference = reference_modf, .stored_reference = reference_trunc},
    {"nan", "nan-codes", .reference = reference_nan},
    {"nextafter", "pairs", .reference = reference_nextafter},
    {"pow", "powers", BINARY(mpfr_pow, EXACT_AT_ONE), .ulp = {16, 16, 4}},
    {"pow-literal-exponent", "simple-powers", BINARY(mpfr_pow, EXACT_AT_ONE), .ulp = {16, 16, 4},
     .function = "pow", .partly_literal = true,
     .about = "pow keeps its edge cases where a literal exponent invites a rewrite to sqrt, a "
              "product or a quotient."},
    {"pown", "integer-powers", BINARY(exact_pown, LOOSE_AT_INFINITY), .ulp = {16, 16, 4},
     .partly_literal = true},
    {"powr", "powers", BINARY(exact_powr, POWR_EDGES), .ulp = {16, 16, 4}},
    {"remainder", "quotients", BINARY(mpfr_remainder, 0)},
    {"remquo", "quotients", BINARY(mpfr_remainder, 0), .stored_reference = reference_quotient,
     .stored = ALWAYS_INT, .options = "-DMODULUS=128"},
    {"rint", "halves", UNARY(mpfr_rint_roundeven, 0)},
    {"rootn", "integer-powers", BINARY(exact_rootn, LOOSE_AT_INFINITY), .ulp = {16, 16, 4},
     .partly_literal = true},
    {"round", "halves", UNARY(mpfr_rint_round, 0), .smoke = true},
    {"rsqrt", "magnitudes", .reference = reference_rsqrt, .ulp = {2, 2, 1}},
    {"sin", "angles", UNARY(mpfr_sin, 0), .compiles_slowly = true, .ulp = {4, 4, 2}},
    {"sincos", "angles", UNARY(mpfr_sin, 0), .compiles_slowly = true, .ulp = {4, 4, 2},
     .stored_reference = reference_cosine},
    {"sinh", "exponents", UNARY(mpfr_sinh, 0), .ulp = {4, 4, 2}},
    {"sinpi", "halves", UNARY(mpfr_sinpi, 0), .ulp = {4, 4, 2}},
    {"sqrt", "magnitudes", UNARY(mpfr_sqrt, 0), .ulp = {3, 0, 1.5}},
    {"tan", "angles", UNARY(mpfr_tan, 0), .compiles_slowly = true, .ulp = {5, 5, 2.5}},
    {"tanh", "exponents", UNARY(mpfr_tanh, 0), .ulp = {5, 5, 2}},
    {"tanpi", "halves", UNARY(mpfr_tanpi, 0), .ulp = {6, 6, 2}},
    {"tgamma", "gamma", UNARY(mpfr_gamma, 0), .ulp = {16, 16, 4}},
    {"trunc", "halves", .reference = reference_trunc},

    {"add", "pairs", BINARY(mpfr_add, 0), OPERATOR("ADD", "correctly rounded")},
    {"subtract", "pairs", BINARY(mpfr_sub, 0), OPERATOR("SUBTRACT", "correctly rounded")},
    {"multiply", "pairs", BINARY(mpfr_mul, 0), OPERATOR("MULTIPLY", "correctly rounded")},
    {"divide", "pairs", BINARY(mpfr_div, LOOSE), .ulp = {2.5, 0, 1},
     OPERATOR("DIVIDE", "within its ULP bound")},
    {"reciprocal", "magnitudes", UNARY(exact_reciprocal, LOOSE), .ulp = {2.5, 0, 1},
     .function = "RECIPROCAL", .about = "1 / x stays within its ULP bound."},
    {"divide-correctly-rounded", "pairs", BINARY(mpfr_div, 0), .function = "DIVIDE",
     .partly_literal = true, ROUNDING_OPTION},
    {"sqrt-correctly-rounded", "magnitudes", UNARY(mpfr_sqrt, 0), .function = "sqrt",
     ROUNDING_OPTION},

    {"half_cos", "small-angles", UNARY(mpfr_cos, 0), .compiles_slowly = true, HALF_ACCURACY},
    {"half_divide", "pairs", BINARY(mpfr_div, LOOSE), HALF_ACCURACY},
    {"half_exp", "exponents", UNARY(mpfr_exp, 0), HALF_ACCURACY},
    {"half_exp10", "exponents", UNARY(mpfr_exp10, LOOSE_AT_ZERO), HALF_ACCURACY},
    {"half_exp2", "exponents", UNARY(mpfr_exp2, 0), HALF_ACCURACY},
    {"half_log", "magnitudes", UNARY(mpfr_log, 0), HALF_ACCURACY, .smoke = true},
    {"half_log10", "magnitudes", UNARY(mpfr_log10, 0), HALF_ACCURACY},
    {"half_log2", "magnitudes", UNARY(mpfr_log2, 0), HALF_ACCURACY},
    {"half_powr", "powers", BINARY(exact_powr, POWR_EDGES), HALF_ACCURACY},
    {"half_recip", "magnitudes", UNARY(exact_reciprocal, LOOSE), HALF_ACCURACY},
    {"half_rsqrt", "magnitudes", .reference = reference_rsqrt, HALF_ACCURACY},
    {"half_sin", "small-angles", UNARY(mpfr_sin, 0), .compiles_slowly = true, HALF_ACCURACY},
    {"half_sqrt", "magnitudes", UNARY(mpfr_sqrt, 0), HALF_ACCURACY},
    {"half_tan", "small-angles", UNARY(mpfr_tan, 0), .compiles_slowly = true, HALF_ACCURACY},

    {"native_cos", "positives", NATIVE},
    {"native_divide", "positive-pairs", NATIVE},
    {"native_exp", "positives", NATIVE},
    {"native_exp10", "positives", NATIVE},
    {"native_exp2", "positives", NATIVE},
    {"native_log", "positives", NATIVE},
    {"native_log10", "positives", NATIVE},
    {"native_log2", "positives", NATIVE},
    {"native_powr", "positive-pairs", NATIVE},
    {"native_recip", "positives", NATIVE},
    {"native_rsqrt", "positives", NATIVE},
    {"native_sin", "positives", NATIVE},
    {"native_sqrt", "positives", NATIVE},
    {"native_tan", "positives", NATIVE},
};

void add_math_cases(void)
{
    static const Family family = {"math",
                                  "Math Functions; Relative Error as ULPs; Edge Case Behavior",
                                  REAL_TYPES, "profile: full"};
    componentwise_add_cases(&family, functions, G_N_ELEMENTS(functions));
}
