/* The patterns of known failures, and what survives when their file is written anew. */
#include "base/yaml_tree.h"
#include "known/known_text.h"
#include "known/wildcard.h"

static Known *parse(const char *text, Arena *arena)
{
    g_auto(Diagnostics) diagnostics = {0};
    const Node *root = yaml_tree_parse(text, "known.yaml", arena, &diagnostics);
    Known *known = root ? known_parse(root, arena, &diagnostics) : NULL;
    if (diagnostics.count)
        g_error("%s\n%s", diagnostics_join(&diagnostics), text);
    return known;
}

static const char *write_text(const Known *known, const char *original, Arena *arena)
{
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(g_free);
    return arena_take(arena, known_to_text(known, original, dropped));
}

static char *random_text(Arena *arena)
{
    static const char *const pieces[] = {"a",  "word ", " ", "#",  ":",    ",",      "[",    "]",
                                         "{",  "*",     "?", "\\", "\"",   "'",      "-",    "\n",
                                         "\t", "é",     "|", "&",  "\x7f", "\u2028", "null", "7"};
    GString *text = g_string_new(NULL);
    int kinds = g_test_rand_int_range(2, G_N_ELEMENTS(pieces) + 1);
    for (int left = g_test_rand_int_range(1, g_test_rand_bit() ? 5 : 90); left > 0; left--)
        g_string_append(text, pieces[g_test_rand_int_range(0, kinds)]);
    return arena_take(arena, g_string_free(text, FALSE));
}

static void test_wildcards(void)
{
    g_assert_true(wildcard_matches("T=*,N=?", "T=int,N=é"));
    g_assert_true(wildcard_matches("*ab*", "aab"));
    g_assert_true(wildcard_matches("a\\b[1]", "a\\b[1]"));
    g_assert_false(wildcard_matches("T=*,N=?", "T=int,N=16"));
    g_assert_false(wildcard_matches("a?", "a"));
    g_assert_false(wildcard_matches("a\\*", "ab"));
    g_assert_null(wildcard_literal("a\\\\*"));
}

static void test_an_escaped_name_matches_only_itself(void)
{
    for (int round = 0; round < 1000; round++) {
        g_autoptr(Arena) arena = arena_new();
        const char *name = random_text(arena), *other = random_text(arena);
        g_autofree char *pattern = wildcard_escape(name);
        g_autofree char *literal = wildcard_literal(pattern);
        g_assert_cmpstr(literal, ==, name);
        g_assert_true(wildcard_matches(pattern, name));
        g_assert_true(wildcard_matches(pattern, other) == g_str_equal(name, other));
    }
}

static void test_any_text_comes_back(void)
{
    static const char original[] = "match: {platform: P}\nfailures:\n- case: a\n  status: fail\n"
                                   "  checks: []\n  reason: r # beside\n      # below\n"
                                   "ran: {a: all}\n";
    for (int round = 0; round < 1000; round++) {
        g_autoptr(Arena) arena = arena_new();
        Known *known = parse(original, arena);
        KnownFailure *failure = known->entries->pdata[0];
        failure->name = random_text(arena);
        failure->variant = random_text(arena);
        failure->reason = g_strstrip(arena_printf(arena, "x%s", random_text(arena)));
        g_ptr_array_add(failure->checks, random_text(arena));

        const char *text = write_text(known, original, arena);
        const Known *again = parse(text, arena);
        const KnownFailure *read = again->entries->pdata[0];
        g_assert_cmpstr(read->name, ==, failure->name);
        g_assert_cmpstr(read->variant, ==, failure->variant);
        g_assert_cmpstr(read->reason, ==, failure->reason);
        g_assert_cmpstr(read->checks->pdata[0], ==, failure->checks->pdata[0]);
        g_assert_nonnull(strstr(text, "  # beside\n"));
        g_assert_cmpstr(write_text(again, text, arena), ==, text);
    }
}

static void test_comments_survive_any_layout(void)
{
    static const char *const layouts[] = {
        "# one\r\nmatch: # two\r\n  platform: P\r\n# three\r\n",
        "--- # one\n{match: {platform: 'a # b'}, # two\n failures: []}\n# three",
        "match:\n\tplatform: P # one\nfailures:\n\t# two\n\t- {case: a, status: pass} # three\n",
        "match: {platform: é} # one\nfailures:\n- &e\n  reason: >\n    Long\n\n  # two\n  case: a\n"
        "  status: fail\n  checks:\n  - out # three\n- {<<: *e, case: b}\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autoptr(Arena) arena = arena_new();
        const Known *known = parse(layouts[i], arena);
        const char *text = write_text(known, layouts[i], arena);
        g_assert_nonnull(strstr(text, "# one"));
        g_assert_nonnull(strstr(text, "# two"));
        g_assert_nonnull(strstr(text, "# three"));
        g_assert_cmpstr(parse(text, arena)->platform, ==, known->platform);
        g_assert_cmpuint(parse(text, arena)->entries->len, ==, known->entries->len);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wildcard/examples", test_wildcards);
    g_test_add_func("/wildcard/escaped", test_an_escaped_name_matches_only_itself);
    g_test_add_func("/known-text/values", test_any_text_comes_back);
    g_test_add_func("/known-text/comments", test_comments_survive_any_layout);
    return g_test_run();
}
