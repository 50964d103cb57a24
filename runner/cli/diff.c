/* `clconform diff` */
#include "cli/commands.h"
#include "cli/stored.h"
#include "cli/usage.h"
#include "report/diff_report.h"
#include "results/pairing.h"

/* NULL after a message. The table borrows the ids from `words`, which it splits. */
static GHashTable *pair_as_told(char **words, const Run *old, const Run *new)
{
    g_autoptr(GHashTable) pairs = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *words; words++) {
        char *equals = strchr(*words, '=');
        char *new_id = equals ? equals + 1 : *words;
        if (equals)
            *equals = '\0';
        if (!run_device(old, *words) || !run_device(new, new_id)) {
            bool in_old = run_device(old, *words);
            usage_error("--pair: the %s run has no device with the id '%s'", in_old ? "new" : "old",
                        in_old ? new_id : *words);
            return NULL;
        }
        if (!g_hash_table_insert(pairs, new_id, *words)) {
            usage_error("--pair: '%s' has two partners", new_id);
            return NULL;
        }
    }
    return g_steal_pointer(&pairs);
}

static void diagnose_lost_devices(const Run *old, GHashTable *pairs, const char *new_path,
                                  Diagnostics *diagnostics)
{
    const json_t *devices = json_object_get(old->header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const char *id = json_get_text(json_array_get(devices, i), "id");
        if (!pairing_has_old(pairs, id))
            diagnose(diagnostics, POSITION_OF_FILE(new_path),
                     "has no device like %s; --pair OLD=NEW chooses the devices to compare", id);
    }
}

static int compare(const Run *old, const Run *new, GHashTable *pairs, bool verbose,
                   const char *new_path, Diagnostics *diagnostics)
{
    g_auto(Changes) changes = changes_find(old, new, pairs);
    g_autoptr(GString) text = g_string_new(NULL);
    diff_report_setup(old, new, pairs, text);
    diff_report_changes(&changes, verbose, text);
    g_autofree char *printable = text_printable(text->str, -1);
    fputs(printable, stdout);

    bool regressed = changes.of_kind[CHANGE_REGRESSION]->len > 0;
    if (changes.compared == 0)
        diagnose(diagnostics, POSITION_OF_FILE(new_path), "the runs have tested nothing in common");
    if (!regressed &&
        (json_get_flag(old->header, "failed_fast") || json_get_flag(new->header, "failed_fast")))
        diagnose(diagnostics, POSITION_OF_FILE(new_path),
                 "--fail-fast cut a run short, which may hide a regression");
    if (diagnostics->count)
        return usage_refuse(diagnostics);
    return regressed ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
}

int command_diff(char **argv)
{
    g_auto(GStrv) paths = NULL;
    g_auto(GStrv) told = NULL;
    gboolean verbose = FALSE;
    g_autoptr(GOptionContext) context =
        usage_new("diff", "OLD NEW",
                  "Compares two runs stored with --out. Exits 1 on a regression, and 2 when there "
                  "is no verdict.",
                  "  clconform diff runs/release runs/nightly\n"
                  "  clconform diff runs/both runs/both --pair pocl-5.0/cpu=pocl-7.1/cpu\n");
    const GOptionEntry entries[] = {
        OPTION_LIST("pair", &told, "Compare only the devices of these ids; repeatable", "OLD=NEW"),
        OPTION_VERBOSE(&verbose, "List every new and missing result"),
        OPTION_OPERANDS(&paths),
        OPTION_END,
    };
    usage_add(context, entries);
    if (!usage_parse(context, argv))
        return EXIT_NO_VERDICT;
    if (!paths || g_strv_length(paths) != 2)
        return usage_error("name two stored runs; see 'clconform diff --help'");
    g_autoptr(Run) old = stored_load(paths[0]);
    g_autoptr(Run) new = old ? stored_load(paths[1]) : NULL;
    if (!new)
        return EXIT_NO_VERDICT;
    g_autoptr(GHashTable) pairs = told ? pair_as_told(told, old, new) : pairing_find(old, new);
    if (!pairs)
        return EXIT_NO_VERDICT;

    g_auto(Diagnostics) diagnostics = {0};
    stored_diagnose_defects(old, paths[0], &diagnostics);
    stored_diagnose_defects(new, paths[1], &diagnostics);
    if (!told)
        diagnose_lost_devices(old, pairs, paths[1], &diagnostics);
    return compare(old, new, pairs, verbose, paths[1], &diagnostics);
}
