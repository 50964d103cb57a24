#include "types.h"

#include <math.h>

const Type types[TYPE_COUNT] = {
    {FLOAT, "float", 32, true, 24, 128, NULL},
    {DOUBLE, "double", 64, true, 53, 1024, "extensions: [cl_khr_fp64]"},
    {HALF, "half", 16, true, 11, 16, "extensions: [cl_khr_fp16]"},
    {CHAR, "char", 8, true, 0, 0, NULL},
    {UCHAR, "uchar", 8, false, 0, 0, NULL},
    {SHORT, "short", 16, true, 0, 0, NULL},
    {USHORT, "ushort", 16, false, 0, 0, NULL},
    {INT, "int", 32, true, 0, 0, NULL},
    {UINT, "uint", 32, false, 0, 0, NULL},
    {LONG, "long", 64, true, 0, 0, "profile: full"},
    {ULONG, "ulong", 64, false, 0, 0, "profile: full"},
};

const Type *type_next(TypeSet set, const Type *previous)
{
    for (unsigned id = previous ? previous->id + 1 : 0; id < TYPE_COUNT; id++)
        if (set & ONLY(id))
            return &types[id];
    return NULL;
}

static const Type *integer_type(int bits, bool is_signed)
{
    FOR_EACH_TYPE (type, INTEGER_TYPES)
        if (type->bits == bits && type->is_signed == is_signed)
            return type;
    g_error("no integer type has %d bits", bits);
}

const Type *type_derive(const Type *type, Derivation derivation)
{
    switch (derivation) {
    case ALWAYS_INT:
        return &types[INT];
    case SIGNED:
        return integer_type(type->bits, true);
    case UNSIGNED:
        return integer_type(type->bits, false);
    case WIDENED:
        return integer_type(2 * type->bits, type->is_signed);
    default:
        return type;
    }
}

bool type_is_real(const Type *type)
{
    return type->precision > 0;
}

Wide type_min(const Type *type)
{
    return type->is_signed ? -type_max(type) - 1 : 0;
}

Wide type_max(const Type *type)
{
    return ((Wide)1 << (type->bits - type->is_signed)) - 1;
}

bool type_holds(const Type *type, Wide number)
{
    return type_saturate(type, number) == number;
}

Wide type_wrap(const Type *type, Wide number)
{
    Wide modulus = (Wide)1 << type->bits;
    Wide low = number & (modulus - 1);
    return low > type_max(type) ? low - modulus : low;
}

Wide type_saturate(const Type *type, Wide number)
{
    return CLAMP(number, type_min(type), type_max(type));
}

double type_largest(const Type *type)
{
    return ldexp(1 - ldexp(1, -type->precision), type->max_exponent);
}

double type_smallest_normal(const Type *type)
{
    return ldexp(1, 2 - type->max_exponent);
}

double type_smallest_subnormal(const Type *type)
{
    return ldexp(type_smallest_normal(type), 1 - type->precision);
}
