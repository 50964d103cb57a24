/* printf output against its golden. */
#include "base/text.h"
#include "compare/printed.h"
#include "parsed.h"

/* A slash ends a launch's output, and one that begins with * had several work-items.
 * Returns "" for a match; else the check's name, then the report. */
static char *verdict(const char *golden, const char *output)
{
    g_autofree char *printable = text_printable(output, -1);
    g_auto(GStrv) parts = g_strsplit(printable, "/", -1);
    guint count = g_strv_length(parts);
    g_autofree Printed *launches = g_new(Printed, count);
    for (guint i = 0; i < count; i++)
        launches[i] = (Printed){parts[i] + (*parts[i] == '*'), *parts[i] == '*'};
    g_auto(Difference) difference = difference_begin();
    if (compare_printed(golden, launches, count, &difference))
        return g_strdup("");
    g_autofree char *name = difference_check_name(&difference, "stdout");
    return g_strdup_printf("%s %s", name, difference.text->str);
}

static void test_accepted(void)
{
    static const char *const rows[][2] = {
        {"", ""},
        {"a\nb", "a\nb\n"},
        {"a\nb", "a\nb"},
        {"a\r\nb\r\n", "a\nb\n"},
        {"a\r\nb\n", "a\r\nb\n"},
        {"ab\n", "a/b\n"},
        {"a\nb\nb\nc\n", "*b\na\nb\n/c\n"},
        {"nan,-inf NAN (nan)\n", "-nan,-infinity -NAN(0x7f) (-nan)\n"},
        {"\\x01\n", "\x01\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *report = verdict(rows[i][0], rows[i][1]);
        g_assert_cmpstr(report, ==, "");
    }
}

static void test_refused(void)
{
    static const char *const rows[][3] = {
        {"", "\n", "+ "},
        {"a\n", "", "- a"},
        {"a\n", "a", "does not end in a newline"},
        {"a\n", "a \n", "only blanks differ"},
        {"a\n\n", "a\n", "only blanks differ"},
        {"a\n", "a\r\n", "+ a\\x0d"},
        {"a\nb\n", "b\na\n", "stdout[1-2]"},
        {"a\na\nb\n", "*a\nb\nb\n", "stdout[2]"},
        {"a\nb\n", "*a\nb\nb\n", "+ b"},
        {"a\nb\nc\nd\n", "*a\nc\n/*b\nd\n", "stdout[2-3]"},
        {"a\nb\nc\nd\n", "a\nc\nd\n", "stdout[2] "},
        {"inf\n", "-inf\n", "+ -inf"},
        {"inf\n", "nan\n", "+ nan"},
        {"nan\n", "NAN\n", "+ NAN"},
        {"nano\n", "-nano\n", "+ -nano"},
        {"0\n", "-0\n", "+ -0"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *report = verdict(rows[i][0], rows[i][1]);
        assert_holds(report, rows[i][2]);
    }
}

/* Lines are a or b, so two runs of them are equal as multisets when they have as many a's. */
static int count_a(const char *lines, gsize length)
{
    int count = 0;
    for (gsize i = 0; i < length; i++)
        count += lines[i] == 'a';
    return count;
}

static void append_lines(GString *text, GRand *random, int lines)
{
    for (int i = 0; i < lines; i++)
        g_string_append(text, g_rand_boolean(random) ? "a\n" : "b\n");
}

static void test_against_counting(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(TEST_SEED);
    int matches = 0;
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) golden = g_string_new(NULL);
        g_autoptr(GString) output = g_string_new(NULL);
        append_lines(golden, random, g_rand_int_range(random, 0, 7));
        gsize used = 0;
        bool same = true;
        for (int launch = 0; launch < 3; launch++) {
            bool any_order = g_rand_boolean(random);
            gsize start = g_string_append(output, any_order ? "/*" : "/")->len;
            append_lines(output, random, g_rand_int_range(random, 0, 4));
            gsize length = output->len - start;
            const char *got = output->str + start;
            same = same && used + length <= golden->len &&
                   (any_order ? count_a(got, length) == count_a(golden->str + used, length)
                              : memcmp(got, golden->str + used, length) == 0);
            used += length;
        }
        g_autofree char *report = verdict(golden->str, output->str);
        g_assert_cmpint(!*report, ==, same && used == golden->len);
        matches += !*report;
    }
    g_assert_cmpint(matches, >, 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/printed/accepted", test_accepted);
    g_test_add_func("/printed/refused", test_refused);
    g_test_add_func("/printed/against-counting", test_against_counting);
    return g_test_run();
}
