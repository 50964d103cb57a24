/* The integer functions, computed in 128 bits, where no operand or sum can overflow. */
#include "componentwise.h"
#include "families.h"

static Wide first(const Call *call)
{
    return call->operands[0].integer;
}

static Wide second(const Call *call)
{
    return call->operands[1].integer;
}

static Wide third(const Call *call)
{
    return call->operands[2].integer;
}

static void allow_saturated(Outcome *outcome, Wide number)
{
    allow_integer(outcome, type_saturate(outcome_type(outcome), number));
}

/* Unsigned results wrap, and nothing defines a signed overflow. */
static void allow_wrapped(Outcome *outcome, Wide number)
{
    const Type *type = outcome_type(outcome);
    if (type->is_signed && !type_holds(type, number))
        allow_anything(outcome);
    else
        allow_integer(outcome, type_wrap(type, number));
}

/* The product of two ulongs needs all 128 bits. */
static Wide high_product(const Call *call)
{
    if (call->type->is_signed)
        return first(call) * second(call) >> call->type->bits;
    return (Wide)((UnsignedWide)first(call) * (UnsignedWide)second(call) >> call->type->bits);
}

static void reference_abs(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, ABS(first(call)));
}

static void reference_abs_diff(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, ABS(first(call) - second(call)));
}

static void reference_add_sat(Outcome *outcome, const Call *call)
{
    allow_saturated(outcome, first(call) + second(call));
}

static void reference_sub_sat(Outcome *outcome, const Call *call)
{
    allow_saturated(outcome, first(call) - second(call));
}

static void reference_hadd(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, (first(call) + second(call)) >> 1);
}

static void reference_rhadd(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, (first(call) + second(call) + 1) >> 1);
}

static void reference_clamp(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, CLAMP(first(call), second(call), third(call)));
}

static void reference_max(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, MAX(first(call), second(call)));
}

static void reference_min(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, MIN(first(call), second(call)));
}

static void reference_clz(Outcome *outcome, const Call *call)
{
    guint64 bits = value_bits(call->operands[0]);
    allow_integer(outcome, call->type->bits - (bits ? 64 - __builtin_clzll(bits) : 0));
}

static void reference_ctz(Outcome *outcome, const Call *call)
{
    guint64 bits = value_bits(call->operands[0]);
    allow_integer(outcome, bits ? __builtin_ctzll(bits) : call->type->bits);
}

static void reference_popcount(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, __builtin_popcountll(value_bits(call->operands[0])));
}

static void reference_mul_hi(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, high_product(call));
}

static void reference_mad_hi(Outcome *outcome, const Call *call)
{
    allow_wrapped(outcome, high_product(call) + third(call));
}

static void reference_mad_sat(Outcome *outcome, const Call *call)
{
    if (!call->type->is_signed && high_product(call) != 0)
        allow_integer(outcome, type_max(call->type));
    else
        allow_saturated(outcome, first(call) * second(call) + third(call));
}

static void reference_mul24(Outcome *outcome, const Call *call)
{
    allow_wrapped(outcome, first(call) * second(call));
}

static void reference_mad24(Outcome *outcome, const Call *call)
{
    Wide product = first(call) * second(call);
    allow_wrapped(outcome, call->type->is_signed && !type_holds(call->type, product)
                               ? product
                               : product + third(call));
}

static void reference_rotate(Outcome *outcome, const Call *call)
{
    int size = call->type->bits;
    UnsignedWide shifted = (UnsignedWide)value_bits(call->operands[0])
                           << value_bits(call->operands[1]) % size;
    allow_integer(outcome,
                  value_from_bits(call->type, (guint64)(shifted | shifted >> size)).integer);
}

static void reference_upsample(Outcome *outcome, const Call *call)
{
    allow_integer(outcome, first(call) * ((Wide)1 << call->type->bits) + second(call));
}

#define PAIRS "integer-pairs", .partly_literal = true
#define TRIPLES "integer-triples", .partly_literal = true
#define INT_TYPES (ONLY(INT) | ONLY(UINT))

static const Function functions[] = {
    {"abs", "integers", .reference = reference_abs, .result = UNSIGNED},
    {"abs_diff", PAIRS, .reference = reference_abs_diff, .result = UNSIGNED},
    {"add_sat", PAIRS, .reference = reference_add_sat},
    {"clamp", "integer-bounds", .reference = reference_clamp, .mixed = "VSS",
     .partly_literal = true},
    {"clz", "integers", .reference = reference_clz},
    {"ctz", "integers", .reference = reference_ctz, .options = "-cl-std=CL3.0",
     .requires = "opencl_c: \"3.0\""},
    {"hadd", PAIRS, .reference = reference_hadd},
    {"mad24", "factors-and-addends", .reference = reference_mad24, .types = INT_TYPES,
     .partly_literal = true, .smoke = true},
    {"mad_hi", TRIPLES, .reference = reference_mad_hi},
    {"mad_sat", TRIPLES, .reference = reference_mad_sat},
    {"max", PAIRS, .reference = reference_max, .mixed = "VS"},
    {"min", PAIRS, .reference = reference_min, .mixed = "VS"},
    {"mul24", "factors", .reference = reference_mul24, .types = INT_TYPES, .partly_literal = true},
    {"mul_hi", PAIRS, .reference = reference_mul_hi},
    {"popcount", "integers", .reference = reference_popcount},
    {"rhadd", PAIRS, .reference = reference_rhadd},
    {"rotate", PAIRS, .reference = reference_rotate},
    {"sub_sat", PAIRS, .reference = reference_sub_sat},
    {"upsample", "high-and-low", .reference = reference_upsample, .result = WIDENED,
     .types = INTEGER_TYPES & ~(ONLY(LONG) | ONLY(ULONG)), .requires = "profile: full"},
};

void add_integer_cases(void)
{
    static const Family family = {"integer", "Integer Functions", INTEGER_TYPES, NULL};
    componentwise_add_cases(&family, functions, G_N_ELEMENTS(functions));
}
