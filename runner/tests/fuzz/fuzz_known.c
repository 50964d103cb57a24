/* A file of known failures, the judging of a result by it, and its rewriting. */
#include "base/yaml_tree.h"
#include "known/judge.h"
#include "known/known_text.h"
#include "support.h"

static const Known *parse(const char *text, Arena *arena)
{
    g_auto(Diagnostics) diagnostics = {0};
    const Node *root = yaml_tree_parse(text, "driver.yaml", arena, &diagnostics);
    const Known *known = root ? known_parse(root, arena, &diagnostics) : NULL;
    g_assert_true(known || diagnostics.count);
    return diagnostics.count ? NULL : known;
}

static void check_rewriting(const Known *known, const char *text, Arena *arena)
{
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(g_free);
    const Known *again = parse(arena_take(arena, known_to_text(known, text, dropped)), arena);
    g_assert_nonnull(again);
    g_assert_cmpstr(again->platform, ==, known->platform);
    g_assert_cmpuint(again->entries->len, ==, known->entries->len);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *text = g_strndup((const char *)data, size);
    const Known *known = parse(text, arena);
    if (known)
        check_rewriting(known, text, arena);

    for (Status status = 0; known && status < STATUS_COUNT; status++) {
        g_autoptr(Result) result = result_new();
        result->name = g_strdup("math/add");
        result->variant = g_strdup("T=int");
        result_report(result, status, status_is_fault(status) ? "out[1]" : NULL, "message");
        known_judge(known, result);
        /* No file can excuse a broken case, or a fault that it does not predict. */
        g_assert_true(status < STATUS_FAIL || result->known != result->unexpected);
        g_assert_true(status != STATUS_ERROR || result->unexpected);
    }
    return 0;
}
