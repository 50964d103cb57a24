/* A driver's build log, on its way into a result and from there into a reason. */
#include "results/reason.h"
#include "support.h"
#include "worker/build_log.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    Plan *plan = plan_new(arena, "/suite/cases/a");
    plan->fixtures = "/suite/fixtures";
    Source files[] = {{.path = "a.cl", .text = "1\n2\n"}, {.path = "b.cl", .text = "3"}};
    GPtrArray *sources = arena_list(arena);
    for (gsize i = 0; i < size % 3; i++)
        g_ptr_array_add(sources, &files[i]);

    g_autofree char *text = g_strndup((const char *)data, size);
    g_autofree char *log = build_log_rewrite(text ? text : "", sources, plan);
    g_autoptr(Result) result = result_new();
    result_report(result, STATUS_FAIL, "build", "%s", log);
    g_autofree char *reason = reason_from_result(result);
    g_assert_true(*reason && g_utf8_validate(reason, -1, NULL) && !strpbrk(reason, "\n\033"));
    return 0;
}
