/* The journal of a stored run, and the reports that are made from it. */
#include "report/html.h"
#include "report/json_report.h"
#include "report/junit.h"
#include "results/journal.h"
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Diagnostics) diagnostics = {0};
    g_autoptr(Run) run = journal_load(fuzz_write(arena, JOURNAL_NAME, data, size), &diagnostics);
    g_assert_true(!run == (diagnostics.count > 0));
    if (!run)
        return 0;
    if (run->unfinished || run_tally(run, NULL).unexpected)
        g_assert_cmpint(run_exit_code(run), !=, EXIT_AS_EXPECTED);

    g_autoptr(GString) report = g_string_new(NULL);
    json_report_render(run, report);
    g_autoptr(json_t) reread = json_loads(report->str, 0, NULL);
    g_assert_cmpuint(json_array_size(json_object_get(reread, "results")), ==, run->results->len);
    junit_render(run, report);
    html_render(run, report);
    return 0;
}
