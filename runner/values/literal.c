#include "values/literal.h"

#include <errno.h>
#include <fenv.h>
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

/* The two long doubles that enclose a literal; they are equal when it is exact. */
static void parse_bounds(const char *text, char **end, long double bounds[2])
{
    int mode = fegetround();
    fesetround(FE_DOWNWARD);
    bounds[0] = strtold(text, end);
    fesetround(FE_UPWARD);
    bounds[1] = strtold(text, end);
    fesetround(mode);
}

/* 1e3 and 2.0 are integers too, as far as a double vouches for every digit. */
static const char *parse_whole_real(const char *text, WideInteger *value)
{
    char *end;
    long double bounds[2];
    parse_bounds(text, &end, bounds);
    long double real = bounds[0];
    const char *point = strchr(text, '.');
    /* Without a point, "1f" and "10h" are more likely hexadecimal than floats. */
    if (end == text || !is_float_suffix(end) || (*end && !point))
        return explain_junk(text);
    if (!(fabsl(real) <= 0x1p64L))
        return out_of_range;
    if (real != truncl(real) || real != bounds[1])
        return "is not a whole number";
    if (fabsl(real) > 0x1p53L && point)
        return "may have lost digits; write it as a plain integer";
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

/* Never lands on a tie between two halves that the literal only comes close to. */
static long double parse_for_half(const char *text, char **end)
{
    long double bounds[2];
    parse_bounds(text, end, bounds);
    return bounds[(float)bounds[0] == bounds[0] && bounds[0] != bounds[1]];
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
                                                  : parse_for_half(text, &end);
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

bool literal_has_commas(const char *text, gsize length, bool decimal)
{
    static GRegex *thousands, *decimals;
    if (!thousands) {
        thousands = g_regex_new("^[-+]?\\d{1,3}(,\\d{3})+(\\.\\d+)?f?,?$", G_REGEX_RAW, 0, NULL);
        decimals =
            g_regex_new("^[-+]?\\d+(\\.\\d{3})*,\\d+([eE][-+]?\\d+)?f?,?$", G_REGEX_RAW, 0, NULL);
    }
    return g_regex_match_full(thousands, text, (gssize)length, 0, 0, NULL, NULL) ||
           (decimal && g_regex_match_full(decimals, text, (gssize)length, 0, 0, NULL, NULL));
}
