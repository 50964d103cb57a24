#include "cli/stored.h"

#include "cli/usage.h"
#include "report/terminal.h"
#include "results/journal.h"

Run *stored_load(const char *path)
{
    g_auto(Diagnostics) diagnostics = {0};
    Run *run = journal_load(path, &diagnostics);
    if (!run)
        usage_refuse(&diagnostics);
    return run;
}

void stored_diagnose_defects(const Run *run, const char *path, Diagnostics *diagnostics)
{
    guint errors_before = diagnostics->count;
    const json_t *problems = json_object_get(run->header, "problems");
    for (size_t i = 0; i < json_array_size(problems); i++)
        if (json_is_string(json_array_get(problems, i)))
            diagnose(diagnostics, POSITION_OF_FILE(path), "no verdict: %s",
                     json_string_value(json_array_get(problems, i)));
    for (guint i = 0; i < run->results->len; i++) {
        const Result *result = run->results->pdata[i];
        if (result->status == STATUS_ERROR)
            diagnose(diagnostics, POSITION_OF_FILE(path), "no verdict: the case %s is broken: %s",
                     result->name, result->message ? result->message : "");
    }
    g_autofree char *defect = run_defect(run);
    if (defect && diagnostics->count == errors_before)
        diagnose(diagnostics, POSITION_OF_FILE(path), "no verdict: %s", defect);
}

int stored_present(Run *run, const Reports *reports, bool verbose)
{
    Terminal terminal =
        terminal_begin(reports_terminal_stream(reports), run->results->len, verbose);
    reports_write(reports, run);
    for (guint i = 0; i < run->results->len; i++)
        terminal_result(&terminal, run->results->pdata[i]);
    terminal_summary(&terminal, run);
    return run_exit_code(run);
}
