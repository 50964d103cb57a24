/* A file of known failures, and the judging of a result by it. */
#include "base/yaml_tree.h"
#include "results/judge.h"
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Diagnostics) diagnostics = {0};
    g_autofree char *text = g_strndup((const char *)data, size);
    const Node *root = yaml_tree_parse(text, "driver.yaml", arena, &diagnostics);
    const Known *known = root ? known_parse(root, arena, &diagnostics) : NULL;
    g_assert_true(known || diagnostics.count);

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
