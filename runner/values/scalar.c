#include "values/scalar.h"

#include <math.h>
#include <stdio.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

const ScalarInfo scalar_info[SCALAR_NONE] = {
    {"char", 1, true, 0, 0},      {"uchar", 1, false, 0, 0},      {"short", 2, true, 0, 0},
    {"ushort", 2, false, 0, 0},   {"int", 4, true, 0, 0},         {"uint", 4, false, 0, 0},
    {"long", 8, true, 0, 0},      {"ulong", 8, false, 0, 0},      {"half", 2, true, 11, -14},
    {"float", 4, true, 24, -126}, {"double", 8, true, 53, -1022},
};

typedef union {
    guint64 bits;
    float as_float;
    double as_double;
} Bits;

/* Copies of a constant size compile to one move. */
static inline void copy_scalar(void *to, const void *from, guint size)
{
    if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else if (size == 2)
        memcpy(to, from, 2);
    else
        memcpy(to, from, 1);
}

guint64 scalar_load(Scalar scalar, const guint8 *at)
{
    guint64 bits = 0;
    copy_scalar(&bits, at, scalar_info[scalar].size);
    return bits;
}

void scalar_store(Scalar scalar, guint8 *at, guint64 bits)
{
    copy_scalar(at, &bits, scalar_info[scalar].size);
}

WideInteger scalar_to_integer(Scalar scalar, guint64 bits)
{
    guint64 mask = scalar_mask(scalar);
    bool negative = scalar_info[scalar].is_signed && bits > mask >> 1;
    return negative ? (WideInteger)bits - mask - 1 : bits;
}

bool scalar_holds_integer(Scalar scalar, WideInteger value)
{
    return scalar_to_integer(scalar, (guint64)value & scalar_mask(scalar)) == value;
}

static double half_to_double(guint64 bits)
{
    int exponent = (int)(bits >> 10 & 0x1f), fraction = (int)(bits & 0x3ff);
    double magnitude = exponent == 0x1f ? (fraction ? NAN : INFINITY)
                       : exponent == 0  ? ldexp(fraction, -24)
                                        : ldexp(fraction + 0x400, exponent - 25);
    return bits & 0x8000 ? -magnitude : magnitude;
}

static guint64 half_from_real(long double value)
{
    guint64 sign = signbit(value) ? 0x8000 : 0;
    long double magnitude = fabsl(value);
    if (isnan(value))
        return sign | 0x7e00;
    if (magnitude >= 65520)
        return sign | 0x7c00;
    int exponent = magnitude < 0x1p-14L ? -14 : ilogbl(magnitude);
    /* The hidden bit, and any carry from rounding, add themselves to the exponent field. */
    return sign | (((guint64)(exponent + 14) << 10) + llrintl(ldexpl(magnitude, 10 - exponent)));
}

long double scalar_to_real(Scalar scalar, guint64 bits)
{
    switch (scalar) {
    case SCALAR_HALF:
        return half_to_double(bits);
    case SCALAR_FLOAT:
        return (Bits){bits}.as_float;
    case SCALAR_DOUBLE:
        return (Bits){bits}.as_double;
    default:
        return (long double)scalar_to_integer(scalar, bits);
    }
}

guint64 scalar_from_real(Scalar scalar, long double value)
{
    Bits rounded = {0};
    if (scalar == SCALAR_HALF)
        rounded.bits = half_from_real(value);
    else if (scalar == SCALAR_FLOAT)
        rounded.as_float = (float)value;
    else
        rounded.as_double = (double)value;
    return rounded.bits;
}

static void append_float(GString *text, Scalar scalar, guint64 bits)
{
    double value = (double)scalar_to_real(scalar, bits);
    char digits[40];
    /* %g drops trailing zeros, so starting at six digits loses no short form. */
    for (int precision = 6; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        long double reread = scalar == SCALAR_FLOAT ? strtof(digits, NULL) : strtod(digits, NULL);
        if (scalar_from_real(scalar, reread) == bits)
            break;
    }
    g_string_append(text, digits);
}

void scalar_append(GString *text, Scalar scalar, guint64 bits)
{
    if (scalar_is_nan(scalar, bits))
        g_string_append(text, "nan");
    else if (scalar_is_float(scalar))
        append_float(text, scalar, bits);
    else if (scalar_info[scalar].is_signed)
        g_string_append_printf(text, "%" G_GINT64_FORMAT, (gint64)scalar_to_integer(scalar, bits));
    else
        g_string_append_printf(text, "%" G_GUINT64_FORMAT, bits);
}
