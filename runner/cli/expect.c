/* `clconform expect` */
#include "base/files.h"
#include "cli/commands.h"
#include "cli/stored.h"
#include "cli/usage.h"
#include "known/revision.h"
#include "report/output.h"

typedef struct {
    char **paths, **devices;
    char *expected;
    gboolean prune, dry_run;

    Run *run;

    Diagnostics diagnostics;
} Expect;

static void expect_clear(Expect *expect)
{
    g_strfreev(expect->paths);
    g_strfreev(expect->devices);
    g_free(expect->expected);
    g_clear_pointer(&expect->run, run_free);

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
    g_auto(Expect) expect = {0};
    expect.run = parse(&expect, argv) ? stored_load(expect.paths[0]) : NULL;
    if (!expect.run || !run_is_fit(&expect))
        return usage_refuse(&expect.diagnostics);

    g_autoptr(Arena) arena = arena_new();
    RevisionRequest request = {expect.run, named_file(&expect), expect.devices, expect.prune};
    const GPtrArray *revisions = revisions_make(&request, arena, &expect.diagnostics);
    if (expect.diagnostics.count)
        return usage_refuse(&expect.diagnostics);
    for (guint i = 0; i < revisions->len; i++)
        if (!apply(&expect, revisions->pdata[i]))
            return EXIT_NO_VERDICT;
    return EXIT_AS_EXPECTED;
}
