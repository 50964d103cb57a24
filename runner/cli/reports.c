#include "cli/reports.h"

#include "cli/usage.h"
#include "report/html.h"
#include "report/json_report.h"
#include "report/junit.h"
#include "report/output.h"

void reports_add_options(Reports *reports, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        OPTION_TEXT("json", &reports->json, "Write the results as JSON; - is standard output",
                    "FILE"),
        OPTION_TEXT("junit", &reports->junit, "Write the results as JUnit XML", "FILE"),
        OPTION_TEXT("html", &reports->html, "Write the results as one HTML page", "FILE"),
        OPTION_END,
    };
    usage_add(context, entries);
}

FILE *reports_terminal_stream(const Reports *reports)
{
    const char *const paths[] = {reports->json, reports->junit, reports->html};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        if (g_strcmp0(paths[i], "-") == 0 || g_strcmp0(paths[i], "/dev/stdout") == 0)
            return stderr;
    return stdout;
}

static void write_report(const char *path, void (*render)(const Run *, GString *), Run *run)
{
    if (!path)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    render(run, text);
    if (!output_write(path, text, &error))
        run_add_problem(run, "%s", error->message);
}

void reports_write(const Reports *reports, Run *run)
{
    run_sort(run);
    write_report(reports->html, html_render, run);
    write_report(reports->junit, junit_render, run);
    write_report(reports->json, json_report_render, run);
}

void reports_clear(Reports *reports)
{
    g_free(reports->json);
    g_free(reports->junit);
    g_free(reports->html);
}
