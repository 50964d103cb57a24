/* The combinations that `variants` makes, and how variables are replaced. */
#include "base/yaml_tree.h"
#include "parsed.h"
#include "suite/variants.h"

/* Each variant as "name:value;" for the manifest's key `k`, or else what is wrong. */
static const char *expanded(Arena *arena, const char *variants_text, const char *value)
{
    g_auto(Diagnostics) diagnostics = {0};
    const char *text = arena_printf(arena, "variants: %s\nk: %s\n", variants_text, value);
    const Node *root = yaml_tree_parse(text, "m", arena, &diagnostics);
    const Variants *variants = variants_read(root, arena, &diagnostics);
    const char *all = "";
    for (guint i = 0; variants && i < variants_count(variants); i++) {
        const Node *applied =
            variants_apply(variants, i, root, arena_list(arena), arena, &diagnostics);
        GPtrArray *texts = arena_list(arena);
        node_add_texts(node_get(applied, "k"), texts, &diagnostics);
        all = arena_printf(arena, "%s%s:%s;", all, variants_name(variants, i, arena),
                           (char *)arena_take(arena, text_list_join(texts, "+")));
    }
    return diagnostics.count ? arena_take(arena, diagnostics_join(&diagnostics)) : all;
}

static void test_expansion(void)
{
    static const char *const rows[][3] = {
        {"{A: [1, 2], B: [x, '']}", "$A$B", "A=1,B=x:1x;A=1,B=:1;A=2,B=x:2x;A=2,B=:2;"},
        {"{T: [int]}", "u${T}x $T4 $T_max $$T a$", "T=int:uintx int4 int_max $T a$;"},
        {"{T: [a], T2: [b], TT: [c]}", "$T $T2 $TT", "T=a,T2=b,TT=c:a b c;"},
        {"{L: [[4, 2]]}", "$L", "L=4x2:4+2;"},
        {"{L: [[4, 2]]}", "[n$L, 1]", "L=4x2:n4x2+1;"},
        {"{T: [{value: -O0, name: off, with: {U: u$T}}]}", "$U", "T=off:u-O0;"},
        {"{T: ['$$T']}", "$T", "T=$$T:$T;"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        g_assert_cmpstr(expanded(arena, rows[i][0], rows[i][1]), ==, rows[i][2]);
}

static void test_mistakes(void)
{
    static const char *const rows[][3] = {
        {"{T: [a]}", "$TYPE", "m:2:4: 'variants' has no variable for '$TYPE'"},
        {"{T: [a]}", "${T", "no variable for '${T'"},
        {"{T: [{value: a, with: {U: 1}}, b]}", "$U", "no variable for '$U'"},
        {"{T: [a], U: [{value: b, with: {T: c}}]}", "$T", "'with' cannot set 'T'"},
        {"{T: [$T]}", "$T", "refer to themselves"},
        {"{T: []}", "1", "m:1:15: expected a list of at least one value"},
        {"{T: int}", "1", "expected a list"},
        {"{T: [a, a]}", "1", "m:1:19: another value is called 'a'"},
        {"{T-1: [a]}", "1", "a variable's name"},
        {"{T: [{valu: a}]}", "1", "the nearest is 'value'"},
    };
    g_autoptr(Arena) arena = arena_new();
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        assert_holds(expanded(arena, rows[i][0], rows[i][1]), rows[i][2]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/variants/expansion", test_expansion);
    g_test_add_func("/variants/mistakes", test_mistakes);
    return g_test_run();
}
