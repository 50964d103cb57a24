#include "value.h"

#include <math.h>

const char *text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *formatted = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    static GStringChunk *strings;
    if (!strings)
        strings = g_string_chunk_new(1 << 16);
    return g_string_chunk_insert_const(strings, formatted);
}

Value value_real(const Type *type, double real)
{
    return (Value){.type = type, .real = real};
}

Value value_integer(const Type *type, Wide integer)
{
    return (Value){.type = type, .integer = integer};
}

static double overflowed(const Type *type, bool negative, mpfr_rnd_t mode)
{
    bool outwards = mode == MPFR_RNDN || mode == (negative ? MPFR_RNDD : MPFR_RNDU);
    return copysign(outwards ? INFINITY : type_largest(type), negative ? -1 : 1);
}

Value value_round(const Type *type, mpfr_srcptr exact, mpfr_rnd_t mode)
{
    if (!mpfr_regular_p(exact))
        return value_real(type, mpfr_get_d(exact, mode));
    if (mpfr_get_exp(exact) > type->max_exponent)
        return value_real(type, overflowed(type, mpfr_signbit(exact), mode));

    long last_place = MAX(mpfr_get_exp(exact), 3 - type->max_exponent) - type->precision;
    MPFR_DECL_INIT(units, 2L * WORKING_PRECISION);
    mpfr_div_2si(units, exact, last_place, MPFR_RNDA);
    mpfr_rint(units, units, mode);
    double rounded = ldexp(mpfr_get_d(units, mode), (int)last_place);
    if (fabs(rounded) > type_largest(type))
        rounded = overflowed(type, rounded < 0, mode);
    return value_real(type, rounded);
}

Value value_nearest(const Type *type, double real)
{
    MPFR_DECL_INIT(exact, WORKING_PRECISION);
    mpfr_set_d(exact, real, MPFR_RNDN);
    return value_round(type, exact, MPFR_RNDN);
}

void value_to_mpfr(mpfr_ptr target, Value value)
{
    if (type_is_real(value.type))
        mpfr_set_d(target, value.real, MPFR_RNDN);
    else
        mpfr_set_str(target, value_text(value), 10, MPFR_RNDN);
}

static guint64 sign_bit(const Type *type)
{
    return (guint64)1 << (type->bits - 1);
}

static guint64 infinity_bits(const Type *type)
{
    return sign_bit(type) - ((guint64)1 << (type->precision - 1));
}

guint64 value_bits(Value value)
{
    const Type *type = value.type;
    if (!type_is_real(type))
        return (guint64)type_wrap(type_derive(type, UNSIGNED), value.integer);

    g_assert(!isnan(value.real));
    guint64 sign = signbit(value.real) ? sign_bit(type) : 0;
    if (isinf(value.real))
        return sign | infinity_bits(type);
    /* A normal significand's leading bit carries into the exponent field. */
    int exponent = ilogb(fmax(fabs(value.real), type_smallest_normal(type)));
    guint64 significand = (guint64)ldexp(fabs(value.real), type->precision - 1 - exponent);
    guint64 binade = exponent + type->max_exponent - 2;
    return sign | ((binade << (type->precision - 1)) + significand);
}

Value value_from_bits(const Type *type, guint64 bits)
{
    if (!type_is_real(type))
        return value_integer(type, type_wrap(type, bits));

    double sign = bits & sign_bit(type) ? -1 : 1;
    guint64 magnitude = bits & (sign_bit(type) - 1);
    if (magnitude >= infinity_bits(type))
        return value_real(type, magnitude == infinity_bits(type) ? sign * INFINITY : NAN);
    guint64 binade = MAX(magnitude >> (type->precision - 1), 1) - 1;
    guint64 significand = magnitude - (binade << (type->precision - 1));
    return value_real(
        type, sign * ldexp((double)significand * type_smallest_subnormal(type), (int)binade));
}

Value value_step(Value value, int step)
{
    return value_from_bits(value.type, value_bits(value) + step);
}

bool value_is_subnormal(Value value)
{
    return value.real != 0 && fabs(value.real) < type_smallest_normal(value.type);
}

const char *value_text(Value value)
{
    if (!type_is_real(value.type))
        return value.integer < 0 ? text("%" G_GINT64_FORMAT, (gint64)value.integer)
                                 : text("%" G_GUINT64_FORMAT, (guint64)value.integer);
    if (isnan(value.real))
        return "nan";
    bool short_in_decimal = fabs(value.real) < 1e10 && fmod(value.real, 1.0 / 64) == 0;
    return short_in_decimal ? text("%.17g", value.real) : text("%a", value.real);
}

const char *value_literal(Value value)
{
    const Type *type = value.type;
    if (!type_is_real(type)) {
        if (type->bits >= 32 && type->is_signed && value.integer == type_min(type))
            return type->id == INT ? "INT_MIN" : "LONG_MIN";
        return text("%s%s", value_text(value), type->bits >= 32 && !type->is_signed ? "U" : "");
    }
    if (isnan(value.real))
        return "NAN";
    if (isinf(value.real))
        return value.real < 0 ? "-INFINITY" : "INFINITY";
    return text("%a%s", value.real, type->id == DOUBLE ? "" : "f");
}
