/* `clconform expect` */
#include "base/files.h"
#include "base/limits.h"
#include "base/yaml_tree.h"
#include "cli/commands.h"
#include "cli/stored.h"
#include "cli/usage.h"
#include "report/output.h"
#include "results/judge.h"
#include "results/known_files.h"
#include "results/known_text.h"
#include "results/known_update.h"

/* One file of known failures, and what becomes of it. */
typedef struct {
    KnownUpdate update;
    const char *root;
    GPtrArray *results; /* those that it must predict */
    const char *text;   /* NULL while it stays as it is */
} Revision;

typedef struct {
    char **paths, **devices;
    char *expected;
    gboolean prune, dry_run;

    Run *run;
    Arena *arena;
    GPtrArray *revisions;
    Diagnostics diagnostics;
} Expect;

static void expect_clear(Expect *expect)
{
    g_strfreev(expect->paths);
    g_strfreev(expect->devices);
    g_free(expect->expected);
    g_clear_pointer(&expect->run, run_free);
    arena_free(expect->arena);
    diagnostics_clear(&expect->diagnostics);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Expect, expect_clear)

static bool parse(Expect *expect, char **argv)
{
    g_autoptr(GOptionContext) context = usage_new(
        "expect", "DIR",
        "Creates or updates each driver's known failures, so that the run stored in DIR would be "
        "green.",
        "  clconform run --out runs/first; clconform expect runs/first\n"
        "  clconform expect runs/piglit --expected piglit-failures.yaml\n");
    const GOptionEntry entries[] = {
        OPTION_TEXT("expected", &expect->expected,
                    "Write FILE, not the one that the run used or a file in expected/", "FILE"),
        OPTION_LIST("device", &expect->devices, "Only the device of this id; repeatable", "ID"),
        OPTION_FLAG("prune", &expect->prune, "Remove entries for what no longer exists"),
        OPTION_FLAG("dry-run", &expect->dry_run, "Show the changes, and write nothing"),
        OPTION_OPERANDS(&expect->paths),
        OPTION_END,
    };
    usage_add(context, entries);
    if (!usage_parse(context, argv))
        return false;
    if (expect->paths && !expect->paths[1])
        return true;
    usage_error("name one stored run; see 'clconform expect --help'");
    return false;
}

static const char *named_file(const Expect *expect)
{
    const char *of_run = json_get_text(expect->run->header, "expected");
    return expect->expected ? expect->expected : *of_run ? of_run : NULL;
}

static bool run_is_fit(Expect *expect)
{
    const Run *run = expect->run;
    Position where = POSITION_OF_FILE(expect->paths[0]);
    Diagnostics *diagnostics = &expect->diagnostics;
    stored_diagnose_defects(run, expect->paths[0], diagnostics);
    if (diagnostics->count == 0 && run->results->len == 0)
        diagnose(diagnostics, where, "nothing ran");
    if (*json_get_text(run->header, "options") && !named_file(expect))
        diagnose(diagnostics, where,
                 "the run added --options, so its failures need a file of their own; name one with "
                 "--expected");
    if (!expect->expected && named_file(expect) && !path_is_file(named_file(expect)))
        diagnose(diagnostics, where, "the run used %s, which is not here; name it with --expected",
                 named_file(expect));
    for (char **id = expect->devices; id && *id; id++)
        if (!run_device(run, *id))
            diagnose(diagnostics, where, "the run has no device with the id '%s'", *id);
    return diagnostics->count == 0;
}

static Revision *revision_of(Expect *expect, Known *known, const char *root)
{
    for (guint i = 0; i < expect->revisions->len; i++)
        if (((Revision *)expect->revisions->pdata[i])->update.known == known)
            return expect->revisions->pdata[i];
    const json_t *header = expect->run->header;
    Revision *revision = arena_alloc(expect->arena, Revision, 1);
    *revision = (Revision){
        .update = {.known = known,
                   .arena = expect->arena,
                   .whole_cases = json_get_flag(header, "whole_cases") &&
                                  !json_get_flag(header, "failed_fast"),
                   .prune = expect->prune,
                   .changes = arena_list(expect->arena)},
        .root = root,
        .results = arena_list(expect->arena),
    };
    g_ptr_array_add(expect->revisions, revision);
    return revision;
}

/* `results` are those of one case on one device. */
static void revise(Expect *expect, KnownFiles *files, GPtrArray *results)
{
    const Result *first = results->pdata[0];
    const char *root = known_files_root(files, first);
    if (!root && !files->named) {
        diagnose(&expect->diagnostics, POSITION_OF_FILE(first->name),
                 "is under no cases/ directory here, so it has no expected/; name a file with "
                 "--expected");
        return;
    }
    Known *known = known_files_find(files, root, run_device(expect->run, first->device));
    if (!known)
        return;
    Revision *revision = revision_of(expect, known, root);
    known_update_case(&revision->update, results);
    g_ptr_array_extend(revision->results, results, NULL, NULL);
}

static void revise_for_device(Expect *expect, KnownFiles *files, const char *id)
{
    const GPtrArray *all = expect->run->results;
    g_autoptr(GPtrArray) of_case = g_ptr_array_new();
    for (guint i = 0; i < all->len && expect->diagnostics.count == 0; i++) {
        Result *result = all->pdata[i];
        if (g_str_equal(result->device, id))
            g_ptr_array_add(of_case, result);
        bool ends_case =
            i + 1 == all->len || !g_str_equal(result->name, ((Result *)all->pdata[i + 1])->name);
        if (ends_case && of_case->len > 0) {
            revise(expect, files, of_case);
            g_ptr_array_set_size(of_case, 0);
        }
    }
}

static bool would_be_expected(const Known *known, const Result *result)
{
    g_autoptr(GPtrArray) outcomes = result_outcomes(result);
    for (guint i = 0; i < outcomes->len; i++) {
        Result *outcome = outcomes->pdata[i];
        outcome->name = g_strdup(result->name);
        outcome->variant = g_strdup(result->variant);
        known_judge(known, outcome);
        if (outcome->unexpected)
            return false;
    }
    return true;
}

/* Reads the new text back, since a file that two devices share may not be able to suit both. */
static void verify(Expect *expect, const Revision *revision, const char *text)
{
    const char *path = revision->update.known->path;
    const Node *root = yaml_tree_parse(text, path, expect->arena, &expect->diagnostics);
    const Known *known = root ? known_parse(root, expect->arena, &expect->diagnostics) : NULL;
    for (guint i = 0; known && i < revision->results->len; i++) {
        const Result *result = revision->results->pdata[i];
        if (would_be_expected(known, result))
            continue;
        g_autofree char *title = result_title(result);
        diagnose(&expect->diagnostics, POSITION_OF_FILE(path),
                 "cannot predict %s on both %s and another device; choose one with --device, or "
                 "give each a file with 'device' under 'match'",
                 title, result->device);
        return;
    }
}

static void compose(Expect *expect, Revision *revision)
{
    KnownUpdate *update = &revision->update;
    const Known *known = update->known;
    g_autoptr(GPtrArray) vanished = known_vanished_cases(known, revision->root);
    for (guint i = 0; expect->prune && i < vanished->len; i++)
        known_remove_case(update, vanished->pdata[i]);
    if (known->root && update->changes->len == 0 && update->ran_changes == 0)
        return;
    g_autofree char *original =
        known->root ? file_read_text(known->path, LIMIT_YAML_BYTES, &expect->diagnostics) : NULL;
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(g_free);
    revision->text = arena_take(expect->arena, known_to_text(known, original, dropped));
    for (guint i = 0; i < dropped->len; i++)
        g_ptr_array_add(update->changes, arena_printf(expect->arena, "removed  with its entry: %s",
                                                      (char *)dropped->pdata[i]));
    verify(expect, revision, revision->text);
}

static bool write_file(const char *path, const char *text)
{
    g_autofree char *real = realpath(path, NULL); /* so that a link's target is replaced whole */
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GString) content = g_string_new(text);
    g_autoptr(GError) error = NULL;
    if (!output_write(real ? real : absolute, content, &error))
        usage_error("%s", error->message);
    return !error;
}

static bool apply(const Expect *expect, const Revision *revision)
{
    const KnownUpdate *update = &revision->update;
    if (revision->text && !expect->dry_run && !write_file(update->known->path, revision->text))
        return false;
    g_autoptr(GString) report = g_string_new(NULL);
    g_autofree char *path = paths_shortened(update->known->path);
    g_string_printf(report, "%s: %s%s\n", path,
                    revision->text && expect->dry_run ? "would be " : "",
                    !revision->text       ? "up to date"
                    : update->known->root ? "updated"
                                          : "created");
    for (guint i = 0; i < update->changes->len; i++)
        g_string_append_printf(report, "  %s\n", (char *)update->changes->pdata[i]);
    if (update->ran_changes)
        g_string_append_printf(report, "  ran      %u case%s recorded anew\n", update->ran_changes,
                               plural(update->ran_changes));
    g_autofree char *printable = text_printable(report->str, -1);
    fputs(printable, stdout);
    return true;
}

int command_expect(char **argv)
{
    g_auto(Expect) expect = {.arena = arena_new()};
    expect.revisions = arena_list(expect.arena);
    expect.run = parse(&expect, argv) ? stored_load(expect.paths[0]) : NULL;
    if (!expect.run || !run_is_fit(&expect))
        return stored_refuse(&expect.diagnostics);

    KnownFiles files = known_files_begin(named_file(&expect), expect.arena, &expect.diagnostics);
    const json_t *devices = json_object_get(expect.run->header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const char *id = json_get_text(json_array_get(devices, i), "id");
        if (!expect.devices || g_strv_contains((const char *const *)expect.devices, id))
            revise_for_device(&expect, &files, id);
    }
    for (guint i = 0; expect.diagnostics.count == 0 && i < expect.revisions->len; i++)
        compose(&expect, expect.revisions->pdata[i]);
    if (expect.diagnostics.count)
        return stored_refuse(&expect.diagnostics);
    for (guint i = 0; i < expect.revisions->len; i++)
        if (!apply(&expect, expect.revisions->pdata[i]))
            return EXIT_NO_VERDICT;
    return EXIT_AS_EXPECTED;
}
