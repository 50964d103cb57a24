#include "results/run.h"

Run *run_new(void)
{
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) now = g_date_time_new_now(utc);
    g_autofree char *started = g_date_time_format_iso8601(now);
    Run *run = g_new0(Run, 1);
    run->header = json_pack("{s:i, s:s, s:s, s:[], s:[], s:[]}", "format", RUN_FORMAT, "clconform",
                            CLCONFORM_VERSION, "started", started, "devices", "problems", "notes");
    run->results = g_ptr_array_new_with_free_func((GDestroyNotify)result_free);
    return run;
}

void run_free(Run *run)
{
    json_decref(run->header);
    g_ptr_array_unref(run->results);
    g_free(run->directory);
    json_decref(run->identity);
    g_free(run);
}

static void add_remark(json_t *list, const char *format, va_list arguments) G_GNUC_PRINTF(2, 0);
static void add_remark(json_t *list, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *printable = text_printable(text, -1);
    if (!json_list_contains(list, printable))
        json_array_append_new(list, json_text(printable));
}

void run_add_problem(Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_remark(json_object_get(run->header, "problems"), format, arguments);
    va_end(arguments);
}

void run_add_note(Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_remark(json_object_get(run->header, "notes"), format, arguments);
    va_end(arguments);
}

bool run_has_problems(const Run *run)
{
    return json_array_size(json_object_get(run->header, "problems")) > 0;
}

static int result_order(const void *a, const void *b)
{
    const Result *x = *(Result *const *)a, *y = *(Result *const *)b;
    int order = g_strcmp0(x->name, y->name);
    if (!order)
        order = g_strcmp0(x->variant, y->variant);
    return order ? order : g_strcmp0(x->device, y->device);
}

void run_sort(Run *run)
{
    g_ptr_array_sort(run->results, result_order);
}

json_t *run_device(const Run *run, const char *id)
{
    const json_t *devices = json_object_get(run->header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++)
        if (g_strcmp0(json_get_text(json_array_get(devices, i), "id"), id) == 0)
            return json_array_get(devices, i);
    return NULL;
}

GHashTable *run_index(const Run *run)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < run->results->len; i++) {
        Result *result = run->results->pdata[i];
        g_hash_table_insert(index, result_key(result->name, result->variant, result->device),
                            result);
    }
    return index;
}

Tally run_tally(const Run *run, const char *device)
{
    Tally tally = {0};
    for (guint i = 0; i < run->results->len; i++) {
        const Result *result = run->results->pdata[i];
        if (device && g_strcmp0(device, result->device) != 0)
            continue;
        tally.statuses[result->status] += !result->known;
        tally.known += result->known;
        tally.flaky += result->flaky;
        tally.unexpected += result->unexpected;
        tally.total++;
    }
    return tally;
}

char *run_defect(const Run *run)
{
    if (run_has_problems(run))
        return g_strdup("see the problems above");
    Tally tally = run_tally(run, NULL);
    guint planned = json_get_integer(run->header, "planned");
    guint errors = tally.statuses[STATUS_ERROR];
    /* Stopping at an unexpected result, when asked to, is still a verdict. */
    if (tally.total < planned && !json_get_flag(run->header, "failed_fast"))
        return g_strdup_printf("only %u of %u results came", tally.total, planned);
    if (errors)
        return g_strdup_printf("%u result%s from broken cases", errors, plural(errors));
    return NULL;
}

char *run_missing_verdict(const Run *run)
{
    char *defect = run_defect(run);
    Tally tally = run_tally(run, NULL);
    if (!defect && tally.total == tally.statuses[STATUS_SKIP])
        return g_strdup(tally.total ? "everything was skipped" : "nothing ran");
    return defect;
}

ExitCode run_exit_code(const Run *run)
{
    g_autofree char *missing = run_missing_verdict(run);
    if (missing)
        return EXIT_NO_VERDICT;
    return run_tally(run, NULL).unexpected ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}
