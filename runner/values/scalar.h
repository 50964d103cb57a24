/* OpenCL's scalar types. A value travels as its bits, zero-extended to 64. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SCALAR_CHAR,
    SCALAR_UCHAR,
    SCALAR_SHORT,
    SCALAR_USHORT,
    SCALAR_INT,
    SCALAR_UINT,
    SCALAR_LONG,
    SCALAR_ULONG,
    SCALAR_HALF,
    SCALAR_FLOAT,
    SCALAR_DOUBLE,
    SCALAR_NONE,
} Scalar;

typedef struct {
    const char *name;
    guint size;
    bool is_signed;
    int precision;    /* significand bits, the hidden one included; 0 for integers */
    int min_exponent; /* of the smallest normal number */
} ScalarInfo;

extern const ScalarInfo scalar_info[SCALAR_NONE];

/* Holds every value of every integer type. */
__extension__ typedef __int128 WideInteger;

static inline bool scalar_is_float(Scalar scalar)
{
    return scalar_info[scalar].precision != 0;
}

static inline guint64 scalar_mask(Scalar scalar)
{
    return G_MAXUINT64 >> (64 - 8 * scalar_info[scalar].size);
}

/* The bits of a float without its sign, which order magnitudes as integers do. */
static inline guint64 scalar_magnitude(Scalar scalar, guint64 bits)
{
    return bits & (scalar_mask(scalar) >> 1);
}

static inline guint64 scalar_infinity(Scalar scalar)
{
    return scalar_magnitude(scalar, G_MAXUINT64 << (scalar_info[scalar].precision - 1));
}

static inline bool scalar_is_nan(Scalar scalar, guint64 bits)
{
    return scalar_is_float(scalar) && scalar_magnitude(scalar, bits) > scalar_infinity(scalar);
}

static inline bool scalar_is_finite(Scalar scalar, guint64 bits)
{
    return scalar_magnitude(scalar, bits) < scalar_infinity(scalar);
}

/* `at` need not be aligned. */
guint64 scalar_load(Scalar scalar, const guint8 *at);
void scalar_store(Scalar scalar, guint8 *at, guint64 bits);

WideInteger scalar_to_integer(Scalar scalar, guint64 bits);
bool scalar_holds_integer(Scalar scalar, WideInteger value);
long double scalar_to_real(Scalar scalar, guint64 bits);
/* Rounds to nearest, ties to even. */
guint64 scalar_from_real(Scalar scalar, long double value);

/* The shortest decimal text that reads back as the same bits. */
void scalar_append(GString *text, Scalar scalar, guint64 bits);
