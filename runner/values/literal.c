#include "values/literal.h"

#include <errno.h>
#include <math.h>

static const char not_a_number[] = "is not a number";
static const char out_of_range[] = "does not fit";

static const char *explain_junk(const char *text)
{
    if (strchr(text, ','))
        return "has a comma; write decimals with a point, and thousands with nothing";
    if (!g_str_is_ascii(text))
        return "has a character outside ASCII, such as a typographic minus or space";
    return not_a_number;
}

static const char *after_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

static bool is_float_suffix(const char *end)
{
    return *end == '\0' || (end[1] == '\0' && strchr("fFhHlL", *end));
}

/* 1e3 and 2.0 are integers too, as far as a double vouches for every digit. */
static const char *parse_whole_real(const char *text, WideInteger *value)
{
    char *end;
    errno = 0;
    long double real = strtold(text, &end);
    if (end == text || !is_float_suffix(end))
        return explain_junk(text);
    if (!(fabsl(real) <= 0x1p64L))
        return out_of_range;
    if (real != truncl(real) || errno == ERANGE)
        return "is not a whole number";
    if (fabsl(real) > 0x1p53L && strchr(text, '.'))
        return "may have lost digits; write it as a plain integer";
    const char *point = strchr(text, '.');
    if (point && g_str_equal(point, ".000") && real != 0)
        return "may mean thousands or decimals; write it as a plain integer";
    *value = (WideInteger)real;
    return NULL;
}

const char *literal_parse_integer(const char *text, WideInteger *value)
{
    const char *digits = after_sign(text);
    if (!g_ascii_isdigit(*digits))
        return g_ascii_isspace(*text) ? not_a_number : parse_whole_real(text, value);
    bool hexadecimal = digits[0] == '0' && g_ascii_tolower(digits[1]) == 'x';
    char *end;
    errno = 0;
    guint64 magnitude = strtoull(digits, &end, hexadecimal ? 16 : 10);
    if (*end && (strlen(end) > 3 || end[strspn(end, "uUlL")]))
        return parse_whole_real(text, value);
    if (errno == ERANGE)
        return out_of_range;
    if (!hexadecimal && digits[0] == '0' && magnitude > 7)
        return "may be octal or decimal; drop the leading zero";
    *value = *text == '-' ? -(WideInteger)magnitude : magnitude;
    return NULL;
}

static const char *parse_float(const char *text, Scalar scalar, LiteralFlags flags, Number *number)
{
    const char *digits = after_sign(text);
    if (g_ascii_strcasecmp(digits, ".inf") == 0) /* YAML's spellings */
        text = *text == '-' ? "-inf" : "inf";
    else if (g_ascii_strcasecmp(digits, ".nan") == 0)
        text = "nan";

    /* Each type has its own conversion, since going through a wider one would round twice. */
    char *end;
    errno = 0;
    long double value = scalar == SCALAR_FLOAT    ? strtof(text, &end)
                        : scalar == SCALAR_DOUBLE ? strtod(text, &end)
                                                  : strtold(text, &end);
    bool beyond_range = errno == ERANGE;
    if (end == text || g_ascii_isspace(*text) || !is_float_suffix(end))
        return explain_junk(text);

    number->bits = scalar_from_real(scalar, value);
    guint64 magnitude = scalar_magnitude(scalar, number->bits);
    if (magnitude == scalar_infinity(scalar) && (beyond_range || isfinite(value)))
        return out_of_range;
    if (magnitude == 0 && (beyond_range || value != 0) && !(flags & LITERAL_MAY_UNDERFLOW))
        return out_of_range;
    number->unrounded = flags & LITERAL_UNROUNDED ? strtold(text, NULL) : value;
    return NULL;
}

const char *literal_parse(const char *text, Scalar scalar, LiteralFlags flags, Number *number)
{
    if (scalar_is_float(scalar))
        return parse_float(text, scalar, flags, number);
    WideInteger value = 0;
    const char *problem = literal_parse_integer(text, &value);
    if (problem)
        return problem;
    *number = (Number){.bits = (guint64)value & scalar_mask(scalar)};
    return scalar_holds_integer(scalar, value) ? NULL : out_of_range;
}
