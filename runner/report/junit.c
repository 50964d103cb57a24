#include "report/junit.h"

/* XML 1.0 has no way to write control characters, U+FFFE or U+FFFF, even escaped. */
static char *xml_text(const char *text, bool first_line_only)
{
    text = text ? text : "";
    g_autofree char *printable =
        text_printable(text, first_line_only ? (gssize)strcspn(text, "\n") : -1);
    g_autoptr(GString) legal = g_string_new(printable);
    g_string_replace(legal, "\xEF\xBF\xBE", "\\ufffe", 0);
    g_string_replace(legal, "\xEF\xBF\xBF", "\\uffff", 0);
    return g_markup_escape_text(legal->str, -1);
}

static void append_attribute(GString *out, const char *name, const char *value)
{
    g_autofree char *escaped = xml_text(value, true);
    g_string_append_printf(out, " %s=\"%s\"", name, escaped);
}

static void append_paragraph(GString *out, const char *text)
{
    g_autofree char *escaped = xml_text(text, false);
    if (text)
        g_string_append_printf(out, "%s\n", escaped);
}

typedef enum { SHOWN_PASSED, SHOWN_SKIPPED, SHOWN_FAILURE, SHOWN_ERROR, SHOWN_COUNT } Shown;

static Shown shown_as(const Result *result)
{
    if (result->status == STATUS_ERROR)
        return SHOWN_ERROR;
    if (result->unexpected)
        return SHOWN_FAILURE;
    return result->status == STATUS_PASS ? SHOWN_PASSED : SHOWN_SKIPPED;
}

static void append_verdict(GString *out, const Result *result, Shown shown)
{
    static const char *const elements[] = {NULL, "skipped", "failure", "error"};
    g_autofree char *known =
        result->known ? g_strconcat("known failure: ", result->note, NULL) : NULL;
    g_string_append_printf(out, "\n      <%s", elements[shown]);
    append_attribute(out, "message",
                     known             ? known
                     : result->message ? result->message
                                       : result->note);
    if (shown != SHOWN_SKIPPED)
        append_attribute(out, "type", result->flaky ? "flaky" : status_name(result->status));
    g_string_append_c(out, '>');
    append_paragraph(out, result->message);
    append_paragraph(out, result->note);
    append_paragraph(result->rerun ? g_string_append(out, "rerun: ") : out, result->rerun);
    g_string_append_printf(out, "</%s>\n    ", elements[shown]);
    if (result->log) {
        append_paragraph(g_string_append(out, "  <system-err>"), result->log);
        g_string_append(out, "</system-err>\n    ");
    }
}

static void append_case(GString *out, const Result *result, const char *class_name)
{
    g_autofree char *title = result_title(result);
    g_string_append(out, "    <testcase");
    append_attribute(out, "classname", class_name);
    append_attribute(out, "name", g_strdelimit(title, "\n", ' '));
    g_string_append_printf(out, " time=\"%.3f\">", result->seconds);
    if (shown_as(result) != SHOWN_PASSED)
        append_verdict(out, result, shown_as(result));
    g_string_append(out, "</testcase>\n");
}

static void append_suite(GString *out, const char *name, const GPtrArray *results, guint *totals)
{
    guint counts[SHOWN_COUNT] = {0};
    double seconds = 0;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = results->pdata[i];
        counts[shown_as(result)]++;
        totals[shown_as(result)]++;
        seconds += result->seconds;
    }
    append_attribute(g_string_append(out, "  <testsuite"), "name", name);
    g_string_append_printf(
        out, " tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\" time=\"%.3f\">\n",
        results->len, counts[SHOWN_FAILURE], counts[SHOWN_ERROR], counts[SHOWN_SKIPPED], seconds);
    /* Jenkins reads a dot as the end of a package's name. */
    g_autofree char *class_name = g_strdelimit(g_strdup(name), ".", '_');
    for (guint i = 0; i < results->len; i++)
        append_case(out, results->pdata[i], class_name);
    g_string_append(out, "  </testsuite>\n");
}

/* A CI server that reads only this file must not call a run green that has no verdict. */
static void append_missing_verdict(GString *out, const Run *run, const char *reason, guint *totals)
{
    g_autoptr(Result) result = result_new();
    result->name = g_strdup("verdict");
    const json_t *problems = json_object_get(run->header, "problems");
    for (size_t i = 0; i < json_array_size(problems); i++)
        result_report(result, STATUS_ERROR, NULL, "%s",
                      json_string_value(json_array_get(problems, i)));
    result_report(result, STATUS_ERROR, NULL, "no verdict: %s", reason);
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    g_ptr_array_add(results, result);
    append_suite(out, "clconform", results, totals);
}

void junit_render(const Run *run, GString *out)
{
    guint totals[SHOWN_COUNT] = {0};
    g_autoptr(GString) suites = g_string_new(NULL);
    const json_t *devices = json_object_get(run->header, "devices");
    for (size_t d = 0; d < json_array_size(devices); d++) {
        const char *id = json_get_text(json_array_get(devices, d), "id");
        g_autoptr(GPtrArray) results = g_ptr_array_new();
        for (guint i = 0; i < run->results->len; i++)
            if (g_strcmp0(((const Result *)run->results->pdata[i])->device, id) == 0)
                g_ptr_array_add(results, run->results->pdata[i]);
        append_suite(suites, id, results, totals);
    }
    g_autofree char *missing = run_missing_verdict(run);
    if (missing && totals[SHOWN_ERROR] == 0)
        append_missing_verdict(suites, run, missing, totals);
    g_string_append_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<testsuites name=\"clconform\" tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"%.3f\">\n"
        "%s</testsuites>\n",
        totals[SHOWN_PASSED] + totals[SHOWN_SKIPPED] + totals[SHOWN_FAILURE] + totals[SHOWN_ERROR],
        totals[SHOWN_FAILURE], totals[SHOWN_ERROR],
        json_number_value(json_object_get(run->header, "seconds")), suites->str);
}
