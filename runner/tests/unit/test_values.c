/* Values from text, from .npy files and from generators. */
#include "parsed.h"
#include "values/generate.h"
#include "values/npy.h"

#include <math.h>

/* The elements with a slash after each, or else what is wrong. */
static const char *outcome(Arena *arena, const Values *values, Diagnostics *diagnostics)
{
    g_assert_true(!values == (diagnostics->count > 0));
    if (!values)
        return arena_take(arena, diagnostics_join(diagnostics));
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < values->count; i++)
        text_values_append_element(text, values->type, values->bytes + i * values->type->size);
    return g_strdelimit(arena_take(arena, g_string_free(text, FALSE)), "\n", '/');
}

static const char *from_text(Arena *arena, const char *type, gsize count, const char *text)
{
    g_auto(Diagnostics) diagnostics = {0};
    ValuesBuilder builder = values_begin(type_builtin(type), VALUES_INPUT, arena, &diagnostics);
    return outcome(arena, text_values_parse(text, "t", &builder, count), &diagnostics);
}

typedef struct {
    const char *type;
    gsize count;
    const char *text, *outcome;
} Row;

static void test_text_is_read(void)
{
    static const Row rows[] = {
        {"int2", 0, "1 2\r\n3\t4  \r\n\r\n", "1 2/3 4/"},
        {"int2", 0, "# 9\r1;2;;\r3, 4,# 9 9", "1 2/3 4/"},
        {"int2", 0, "1,2\n3,4", "1 2/3 4/"},
        {"int3", 0, "100,200,300\n4,5,6\n", "100 200 300/4 5 6/"},
        {"int", 0, "1,2,3,4", "1/2/3/4/"},
        {"int", 4, "1,2\n3,400", "1/2/3/400/"},
        {"float", 0, "1.5,2.5\n3,4.5", "1.5/2.5/3/4.5/"},
        {"float", 0, "NaN INF 1.0f 1E3", "nan/inf/1/1000/"},
        {"float", 0, "\"1.5\",\"2\"\n3#Three", "1.5/2/3/"},
        {"half", 0, "0x0000 0x10", "0/16/"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++)
        g_assert_cmpstr(from_text(arena, row->type, row->count, row->text), ==, row->outcome);
}

static void test_text_is_refused(void)
{
    static const Row rows[] = {
        {"float", 0, "1\n2,5\n", "t:2:1: '2,5' may be one number with a decimal"},
        {"float", 2, "1,5\n2,5\n", "do not make the count of 2"},
        {"float", 0, "1.234,5", "'1.234,5' may be one number"},
        {"float", 0, "1,234.5", "'1,234.5' may be one number"},
        {"float", 0, "-1,5E-3", "may be one number"},
        {"float2", 0, "1,5;2,5\n", "may be one number"},
        {"float2", 0, "1,5, 2,5\n", "may be one number"},
        {"int", 0, "1,000,000\n", "'1,000,000' may be one number"},
        {"float", 0, "\"1,5\"\n", "may be one number"},
        {"float", 0, "1\n#DIV/0!\n2", "t:2:1: '#DIV/0!' is not a number"},
        {"float", 0, "-1.#INF", "'#INF' is not a number"},
        {"int", 0, "1,,3", "t:1:1: a value is missing"},
        {"int", 0, "1\r\n2\r  x", "t:3:3: 'x' is not a number"},
        {"int", 0, "any", "not a number"},
        {"int", 0, "1|2", "not a number"},
        {"int", 0, "# nothing\n", "holds no values"},
        {"int3", 0, "1 2 3 4", "4 values cannot make whole elements"},
        {"float", 0, "0x3f800000", "may be a number or its bits"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (const Row *row = rows; row < rows + G_N_ELEMENTS(rows); row++)
        assert_holds(from_text(arena, row->type, row->count, row->text), row->outcome);
}

static void test_any_split_reads_the_same(void)
{
    static const char *const gaps[] = {" ", ",", ", ", "\n", "\r\n", "\t", ";", " # 1,5\n", "\n\n"};
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    for (int round = 0; round < 500; round++) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GString) want = g_string_new(NULL);
        for (int i = 0; i < 12; i++) {
            int value = g_rand_int_range(random, -999, 999);
            g_string_append_printf(text, "%d%s", value,
                                   gaps[g_rand_int_range(random, 0, G_N_ELEMENTS(gaps))]);
            g_string_append_printf(want, "%d%c", value, i % 3 == 2 ? '/' : ' ');
        }
        g_assert_cmpstr(from_text(arena, "float3", 4, text->str), ==, want->str);
    }
}

static void test_comments_follow_their_line(void)
{
    g_autoptr(Arena) arena = arena_new();
    const Values *values =
        parsed(arena, type_builtin("int"), VALUES_GOLDEN, "# title\n1\n2 3 # of x \r\n4");
    g_assert_null(text_values_comment(values, 0));
    g_assert_cmpstr(arena_take(arena, text_values_comment(values, 2)), ==, "of x");
    g_assert_null(text_values_comment(values, 3));
}

static void test_fill_repeats(void)
{
    g_autoptr(Arena) arena = arena_new();
    Values values = *parsed(arena, type_builtin("char2"), VALUES_INPUT, "97 98");
    values.count = 5;
    char copy[] = "...........";
    values_copy_to(&values, (guint8 *)copy);
    g_assert_cmpstr(copy, ==, "ababababab.");
}

static const char *from_npy(Arena *arena, const char *type, const char *dtype, const char *shape,
                            const void *data, gsize size)
{
    g_autoptr(GString) file = g_string_new_len("\x93NUMPY\1\0\x76\0", 10);
    g_string_append_printf(
        file, "%-117s\n",
        arena_printf(arena, "{'descr': '%s', 'shape': %s, 'fortran_order': False}", dtype, shape));
    g_string_append_len(file, data, (gssize)size);
    g_autoptr(GBytes) bytes = g_bytes_new(file->str, file->len);
    g_auto(Diagnostics) diagnostics = {0};
    ValuesBuilder builder = values_begin(type_builtin(type), VALUES_INPUT, arena, &diagnostics);
    return outcome(arena, npy_parse(bytes, "n", &builder), &diagnostics);
}

static void test_npy(void)
{
    g_autoptr(Arena) arena = arena_new();
    const gint32 ints[] = {1, -2, 3, 4, 5, 300, 7, 8, 9, 10, 11, 12};
    const double reals[] = {0.1, -INFINITY, 1e300, 1e-300};
    const char *const read[][2] = {
        {from_npy(arena, "int2", "<i4", "(2, 2)", ints, 16), "1 -2/3 4/"},
        {from_npy(arena, "int3", "<i4", "(2, 3)", ints, 24), "1 -2 3/4 5 300/"},
        {from_npy(arena, "float", "<i4", "(2L,)", ints, 8), "1/-2/"},
        {from_npy(arena, "long", "<i4", "()", ints + 1, 4), "-2/"},
        {from_npy(arena, "short", ">i2", "(2,)", "\1\2\xff\xfe", 4), "258/-2/"},
        {from_npy(arena, "float", "<f2", "(1,)", "\0\x3e", 2), "1.5/"},
        {from_npy(arena, "float", "<f8", "(2,)", reals, 16), "0.1/-inf/"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(read); i++)
        g_assert_cmpstr(read[i][0], ==, read[i][1]);
    const char *const refused[][2] = {
        {from_npy(arena, "uint", "<i4", "(2,)", ints, 8), "item 1, of type int, does not fit"},
        {from_npy(arena, "char", "<i4", "(6,)", ints, 24), "item 5"},
        {from_npy(arena, "long", "<f8", "(1,)", reals, 8), "does not fit"},
        {from_npy(arena, "float", "<f8", "(1,)", reals + 2, 8), "does not fit"},
        {from_npy(arena, "float", "<f8", "(1,)", reals + 3, 8), "does not fit"},
        {from_npy(arena, "int3", "<i4", "(3, 4)", ints, 48), "rows of 4"},
        {from_npy(arena, "int", "<i4", "(3,)", ints, 8), "does not match its shape"},
        {from_npy(arena, "int", "<i4", "(0,)", ints, 0), "holds no values"},
        {from_npy(arena, "int", "<i4", "(4294967296, 4294967296)", ints, 0), "shape cannot"},
        {from_npy(arena, "int", "<i4", "(2, 2), 'fortran_order': True", ints, 16), "Fortran"},
        {from_npy(arena, "double", "<f16", "(1,)", ints, 16), "dtype"},
        {from_npy(arena, "float2", "<c8", "(1,)", ints, 8), "dtype"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_holds(refused[i][0], refused[i][1]);
}

/* `first` and `second` are a range's start and step, or the bounds of random data. */
static const char *generated(Arena *arena, int kind, const char *type, gsize count,
                             const char *first, const char *second)
{
    Values values = {.type = type_builtin(type), .count = count, .period = count};
    Generator generator = {.kind = kind, .has_bounds = first, .seed = 1234567, .values = &values};
    g_assert_null(parameter_parse(first ? first : "0", &generator.start));
    g_assert_null(parameter_parse(second ? second : "0", &generator.step));
    generator.min = generator.start;
    generator.max = generator.step;
    const char *problem = generator_check(&generator);
    g_assert_true(problem || generator_run(&generator, arena));
    return problem ? problem : outcome(arena, &values, &(Diagnostics){0});
}

static void test_range(void)
{
    g_autoptr(Arena) arena = arena_new();
    const char *const rows[][2] = {
        {generated(arena, GENERATE_RANGE, "int3", 2, "5", "-2"), "5 3 1/-1 -3 -5/"},
        {generated(arena, GENERATE_RANGE, "float", 3, "-0.0", "0.25"), "-0/0.25/0.5/"},
        {generated(arena, GENERATE_RANGE, "ulong", 2, "0xfffffffffffffffe", "1"),
         "18446744073709551614/18446744073709551615/"},
        {generated(arena, GENERATE_RANGE, "uchar", 257, "0", "1"), "a value does not fit the type"},
        {generated(arena, GENERATE_RANGE, "uint", 2, "0", "-1"), "a value does not fit the type"},
        {generated(arena, GENERATE_RANGE, "half", 2, "0", "7e4"), "a value does not fit the type"},
        {generated(arena, GENERATE_RANGE, "int", 2, "0", "0.5"),
         "an integer type needs whole numbers"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        g_assert_cmpstr(rows[i][0], ==, rows[i][1]);
}

/* The first row is SplitMix64's well-known sequence for this seed; the others follow from it. */
static void test_random(void)
{
    g_autoptr(Arena) arena = arena_new();
    const char *sequence = "6457827717110365317/3203168211198807973/9817491932198370423/";
    const char *const rows[][2] = {
        {generated(arena, GENERATE_RANDOM, "ulong", 3, NULL, NULL), sequence},
        {generated(arena, GENERATE_RANDOM, "ulong", 3, "0", "0xffffffffffffffff"), sequence},
        {generated(arena, GENERATE_RANDOM, "char", 3, "-50", "49"), "-33/23/-27/"},
        {generated(arena, GENERATE_RANDOM, "half", 3, "2048", "2058"), "2052/2050/2054/"},
        {generated(arena, GENERATE_RANDOM, "double", 2, "0.3", "0.3"), "0.3/0.3/"},
        {generated(arena, GENERATE_RANDOM, "int", 1, "2", "1"), "min is above max"},
        {generated(arena, GENERATE_RANDOM, "char", 1, "0", "128"), "a value does not fit the type"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        g_assert_cmpstr(rows[i][0], ==, rows[i][1]);
    g_assert_null(strpbrk(generated(arena, GENERATE_RANDOM, "double", 99, "-1e308", "1e308"), "n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/values/text-is-read", test_text_is_read);
    g_test_add_func("/values/text-is-refused", test_text_is_refused);
    g_test_add_func("/values/any-split-reads-the-same", test_any_split_reads_the_same);
    g_test_add_func("/values/comments-follow-their-line", test_comments_follow_their_line);
    g_test_add_func("/values/fill-repeats", test_fill_repeats);
    g_test_add_func("/values/npy", test_npy);
    g_test_add_func("/values/range", test_range);
    g_test_add_func("/values/random", test_random);
    return g_test_run();
}
