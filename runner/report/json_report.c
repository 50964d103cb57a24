#include "report/json_report.h"

static void append_json(GString *out, const json_t *value, size_t flags)
{
    g_autofree char *text = json_dumps(value, JSON_REAL_PRECISION(10) | flags);
    g_string_append(out, text);
}

/* One result at a time, since a tree of them all would take several times the run's own memory. */
void json_report_render(const Run *run, GString *out)
{
    append_json(g_string_append_c(out, '{'), run->header, JSON_EMBED);
    g_string_append_printf(out, ", \"exit_code\": %d, \"results\": [", run_exit_code(run));
    for (guint i = 0; i < run->results->len; i++) {
        g_autoptr(json_t) result = result_to_json(run->results->pdata[i]);
        append_json(g_string_append(out, i ? ",\n" : "\n"), result, 0);
    }
    g_string_append(out, "\n]}\n");
}
