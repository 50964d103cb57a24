/* Looking into OpenCL C costs no more than its text warrants. */
#include "base/limits.h"
#include "source/declarations.h"
#include "source/tokens.h"

static const char *repeated(Arena *arena, const char *text, guint times)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < times; i++)
        g_string_append(all, text);
    return arena_take(arena, g_string_free(all, FALSE));
}

static void test_a_macro_is_not_expanded_within_itself(void)
{
    g_autoptr(Arena) arena = arena_new();
    Tokens tokens = tokens_read("#define A A B\n#define B A 1\nA A", "", arena);
    g_autoptr(GString) text = g_string_new(NULL);
    for (; *tokens_peek(&tokens); tokens.next++)
        g_string_append(text, tokens_peek(&tokens));
    g_assert_cmpstr(text->str, ==, "AA1AA1");
}

static void test_macros_add_a_bounded_number_of_tokens(void)
{
    g_autoptr(Arena) arena = arena_new();
    const char *text =
        arena_printf(arena, "#define A %s\n#define B %s\n%s", repeated(arena, "1 ", 200),
                     repeated(arena, "A ", 200), repeated(arena, "B ", 200));
    g_assert_cmpuint(tokens_read(text, "", arena).all->len, <, 2 * MIB);
}

static void test_namesakes_are_numbered_in_turn(void)
{
    g_autoptr(Arena) arena = arena_new();
    const char *text =
        arena_printf(arena, "struct record_2 { int a; }; %s struct z { int a; } record;",
                     repeated(arena, "struct { int a; };", 20000));
    const Type *last = declarations_find(declarations_read(text, "", arena), "struct z");
    g_assert_cmpstr(last->name, ==, "record_20002");
}

static void test_large_structs_share_a_budget(void)
{
    g_autoptr(Arena) arena = arena_new();
    const Declarations *declarations = declarations_read(
        "struct a { char c[900000]; }; struct b { struct a a; }; struct c { int i; };", "", arena);
    g_assert_nonnull(declarations_find(declarations, "struct a"));
    g_assert_null(declarations_find(declarations, "struct b"));
    g_assert_nonnull(declarations_find(declarations, "struct c"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/source/self-reference", test_a_macro_is_not_expanded_within_itself);
    g_test_add_func("/source/macro-growth", test_macros_add_a_bounded_number_of_tokens);
    g_test_add_func("/source/namesakes", test_namesakes_are_numbered_in_turn);
    g_test_add_func("/source/large-structs", test_large_structs_share_a_budget);
    return g_test_run();
}
