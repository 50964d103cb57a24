#include "report/diff_report.h"

#include "results/identity.h"
#include "results/reason.h"

enum { MOST_LISTED = 20 };

static const struct {
    const char *heading, *one, *many;
    bool always_whole;
} kinds[] = {
    [CHANGE_REGRESSION] = {"Regressions", "regression", "regressions", true},
    [CHANGE_FIX] = {"Fixes", "fix", "fixes", true},
    [CHANGE_VARYING] = {"Varying", "varying", "varying", true},
    [CHANGE_BROKEN] = {"Broken cases", "broken", "broken", true},
    [CHANGE_NEW] = {"New", "new", "new", false},
    [CHANGE_MISSING] = {"Missing", "missing", "missing", false},
    [CHANGE_NONE] = {NULL, "unchanged", "unchanged", false},
};

static void append_device(GString *out, const char *label, const json_t *device)
{
    g_string_append_printf(out, "%s %s: %s, driver %s\n", label, json_get_text(device, "id"),
                           json_get_text(device, "name"), json_get_text(device, "driver_version"));
}

void diff_report_setup(const Run *old, const Run *new, GHashTable *pairs, GString *out)
{
    const json_t *devices = json_object_get(new->header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const json_t *device = json_array_get(devices, i);
        const char *partner = g_hash_table_lookup(pairs, json_get_text(device, "id"));
        if (partner)
            append_device(out, "old", run_device(old, partner));
        append_device(out, partner ? "new" : "not compared:", device);
    }
    g_autofree char *difference = identity_difference(old, new, IDENTITY_OF_CONDITIONS);
    if (difference)
        g_string_append_printf(out, "note: the runs also differ in %s\n", difference);
}

static void append_change(GString *out, const Change *change)
{
    const Result *latest = change->latest;
    g_autofree char *title = result_title(latest);
    g_autofree char *before = change->old ? result_describe(change->old) : g_strdup("absent");
    g_autofree char *now = change->new ? result_describe(change->new) : g_strdup("absent");
    g_string_append_printf(out, "  %s  on %s: %s -> %s\n", title, latest->device, before, now);
}

static void append_evidence(GString *out, const Change *change, ChangeKind kind)
{
    if (kind != CHANGE_REGRESSION)
        return;
    g_autofree char *reason = reason_from_result(change->new);
    g_string_append_printf(out, "    %s\n", reason);
    if (change->new->rerun)
        g_string_append_printf(out, "    rerun: %s\n", change->new->rerun);
}

static void append_section(GString *out, const GArray *list, ChangeKind kind, bool verbose)
{
    guint shown = verbose || kinds[kind].always_whole ? list->len : MIN(list->len, MOST_LISTED);
    g_string_append_printf(out, "\n%s\n", kinds[kind].heading);
    for (guint i = 0; i < shown; i++) {
        append_change(out, &g_array_index(list, Change, i));
        append_evidence(out, &g_array_index(list, Change, i), kind);
    }
    if (shown < list->len)
        g_string_append_printf(out, "  and %u more, which --verbose shows\n", list->len - shown);
}

void diff_report_changes(const Changes *changes, bool verbose, GString *out)
{
    g_autoptr(GString) counts = g_string_new(NULL);
    for (ChangeKind kind = 0; kind < CHANGE_KIND_COUNT; kind++) {
        const GArray *list = changes->of_kind[kind];
        if (list->len > 0 && kinds[kind].heading)
            append_section(out, list, kind, verbose);
        if (list->len > 0 || kind == CHANGE_REGRESSION)
            g_string_append_printf(counts, "%s%u %s", counts->len ? ", " : "", list->len,
                                   list->len == 1 ? kinds[kind].one : kinds[kind].many);
    }
    g_string_append_printf(out, "\n%s\n", counts->str);
}
