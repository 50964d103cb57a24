/* Numbers as people type them, and their rounding to each type. */
#include "parsed.h"

#include <math.h>

static guint64 bits_of(const char *text, Scalar scalar)
{
    Number number;
    const char *problem = literal_parse(text, scalar, 0, &number);
    if (problem)
        g_error("'%s' %s", text, problem);
    return number.bits;
}

static const char *problem_of(const char *text, Scalar scalar)
{
    Number number;
    return literal_parse(text, scalar, 0, &number);
}

static void test_spellings(void)
{
    static const struct {
        const char *text;
        Scalar scalar;
        guint64 bits;
    } rows[] = {
        {"+12", SCALAR_INT, 12},
        {"-0", SCALAR_UINT, 0},
        {"007", SCALAR_INT, 7},
        {"0X1f", SCALAR_INT, 31},
        {"-0x80", SCALAR_CHAR, 0x80},
        {"12UL", SCALAR_ULONG, 12},
        {"1E3", SCALAR_INT, 1000},
        {"2.0f", SCALAR_INT, 2},
        {"1e19", SCALAR_ULONG, 10000000000000000000U},
        {"9007199254740993", SCALAR_LONG, 9007199254740993},
        {"1.0f", SCALAR_FLOAT, 0x3f800000},
        {"1E3", SCALAR_FLOAT, 0x447a0000},
        {".5", SCALAR_FLOAT, 0x3f000000},
        {"5.", SCALAR_FLOAT, 0x40a00000},
        {"-0", SCALAR_FLOAT, 0x80000000},
        {"0x1p-3", SCALAR_FLOAT, 0x3e000000},
        {"0x1p-149", SCALAR_FLOAT, 1},
        {"3.4028235e38", SCALAR_FLOAT, 0x7f7fffff},
        {"INF", SCALAR_FLOAT, 0x7f800000},
        {"-Infinity", SCALAR_FLOAT, 0xff800000},
        {"-.inf", SCALAR_HALF, 0xfc00},
        {"NaN", SCALAR_FLOAT, 0x7fc00000},
        {".NAN", SCALAR_HALF, 0x7e00},
        {"1.5h", SCALAR_HALF, 0x3e00},
        {"65519.99", SCALAR_HALF, 0x7bff},
        {"4.9e-324", SCALAR_DOUBLE, 1},
        {"0.1", SCALAR_DOUBLE, 0x3fb999999999999a},
        /* Just beside a tie, where rounding through a wider type would land on it. */
        {"1.00000005960464477539062500000000001", SCALAR_FLOAT, 0x3f800001},
        {"1.00048828125000000000000000000000000000001", SCALAR_HALF, 0x3c01},
        {"-1.00146484374999999999999999999999999999999", SCALAR_HALF, 0xbc01},
        {"1.00048828125", SCALAR_HALF, 0x3c00},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (bits_of(rows[i].text, rows[i].scalar) != rows[i].bits)
            g_error("'%s' is misread", rows[i].text);
}

static void test_refusals(void)
{
    static const struct {
        const char *text;
        Scalar scalar;
        const char *problem;
    } rows[] = {
        {"", SCALAR_INT, "not a number"},
        {"", SCALAR_FLOAT, "not a number"},
        {" 1", SCALAR_FLOAT, "not a number"},
        {"--1", SCALAR_INT, "not a number"},
        {"0x", SCALAR_INT, "not a number"},
        {"1e", SCALAR_FLOAT, "not a number"},
        {"1_000", SCALAR_INT, "not a number"},
        {"1f", SCALAR_INT, "not a number"},
        {"10h", SCALAR_INT, "not a number"},
        {"5%", SCALAR_FLOAT, "not a number"},
        {"1,5", SCALAR_FLOAT, "comma"},
        {"\u22121", SCALAR_INT, "typographic"},
        {"010", SCALAR_INT, "octal"},
        {"1.000", SCALAR_INT, "thousands"},
        {"1.5", SCALAR_INT, "not a whole number"},
        {"1e-5000", SCALAR_INT, "not a whole number"},
        {"1.0000000000000000000000000000000000000001", SCALAR_INT, "not a whole number"},
        {"1.2345678901234568e18", SCALAR_LONG, "lost digits"},
        {"nan", SCALAR_INT, "does not fit"},
        {"0xff", SCALAR_CHAR, "does not fit"},
        {"3.5e38", SCALAR_FLOAT, "does not fit"},
        {"1e-46", SCALAR_FLOAT, "does not fit"},
        {"1e309", SCALAR_DOUBLE, "does not fit"},
        {"65520", SCALAR_HALF, "does not fit"},
        {"1e99999", SCALAR_HALF, "does not fit"},
        {"-1e-99999", SCALAR_HALF, "does not fit"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_holds(problem_of(rows[i].text, rows[i].scalar), rows[i].problem);
}

static void test_integer_bounds(void)
{
    static const char *const rows[][4] = {
        [SCALAR_CHAR] = {"-129", "-128", "127", "128"},
        [SCALAR_UCHAR] = {"-1", "0", "255", "256"},
        [SCALAR_SHORT] = {"-32769", "-32768", "32767", "32768"},
        [SCALAR_USHORT] = {"-1", "0", "65535", "65536"},
        [SCALAR_INT] = {"-2147483649", "-2147483648", "2147483647", "2147483648"},
        [SCALAR_UINT] = {"-1", "0", "4294967295", "4294967296"},
        [SCALAR_LONG] = {"-9223372036854775809", "-9223372036854775808", "9223372036854775807",
                         "9223372036854775808"},
        [SCALAR_ULONG] = {"-1", "0", "18446744073709551615", "18446744073709551616"},
    };
    for (Scalar scalar = 0; scalar <= SCALAR_ULONG; scalar++) {
        assert_holds(problem_of(rows[scalar][0], scalar), "does not fit");
        assert_holds(problem_of(rows[scalar][3], scalar), "does not fit");
        for (int end = 1; end <= 2; end++) {
            g_autoptr(GString) text = g_string_new(NULL);
            scalar_append(text, scalar, bits_of(rows[scalar][end], scalar));
            g_assert_cmpstr(text->str, ==, rows[scalar][end]);
        }
    }
}

static void test_golden_digits(void)
{
    Number number;
    g_assert_null(literal_parse("0.1", SCALAR_FLOAT, LITERAL_UNROUNDED, &number));
    g_assert_true(number.unrounded == 0.1L && number.bits == 0x3dcccccd);
    g_assert_null(literal_parse("-1e-60", SCALAR_FLOAT, LITERAL_MAY_UNDERFLOW, &number));
    g_assert_cmphex(number.bits, ==, 0x80000000);
}

static void test_printed_values_read_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 44000; i++) {
        Scalar scalar = i % SCALAR_NONE;
        guint64 bits = random_bits(random) & scalar_mask(scalar);
        scalar_append(g_string_truncate(text, 0), scalar, bits);
        guint64 again = bits_of(text->str, scalar);
        g_assert_true(scalar_is_nan(scalar, bits) ? scalar_is_nan(scalar, again) : again == bits);
    }
}

/* Walks up through every half by adding its spacing, which doubles with each exponent. */
static void test_every_half(void)
{
    double value = 0, gap = 0x1p-24;
    for (guint64 bits = 0; bits < 0x7c00; bits++) {
        gap *= bits >= 0x800 && bits % 0x400 == 0 ? 2 : 1;
        double tie = value + gap / 2;
        g_assert_true(scalar_to_real(SCALAR_HALF, bits) == value);
        g_assert_true(scalar_to_real(SCALAR_HALF, bits | 0x8000) == -value);
        g_assert_cmphex(scalar_from_real(SCALAR_HALF, -value), ==, bits | 0x8000);
        g_assert_cmphex(scalar_from_real(SCALAR_HALF, nextafter(tie, 0)), ==, bits);
        g_assert_cmphex(scalar_from_real(SCALAR_HALF, tie), ==, bits + bits % 2);
        g_assert_cmphex(scalar_from_real(SCALAR_HALF, nextafter(tie, INFINITY)), ==, bits + 1);
        value += gap;
    }
    g_assert_cmpfloat(value, ==, 65536);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/literal/spellings", test_spellings);
    g_test_add_func("/literal/refusals", test_refusals);
    g_test_add_func("/literal/integer-bounds", test_integer_bounds);
    g_test_add_func("/literal/golden-digits", test_golden_digits);
    g_test_add_func("/literal/printed-values-read-back", test_printed_values_read_back);
    g_test_add_func("/literal/every-half", test_every_half);
    return g_test_run();
}
