#include "record/record.h"

#include "base/files.h"
#include "record/consensus.h"

#include <errno.h>
#include <stdio.h>

static void say(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Lines after the first are indented. */
static void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *shortened = paths_shortened(g_strchomp(text));
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autofree char *printable = text_printable(shortened, -1);
    text_replace(g_string_assign(lines, printable), "\n", "\n  ");
    puts(lines->str);
}

static ExitCode show_remarks(const Recording *recording)
{
    ExitCode code = EXIT_AS_EXPECTED;
    bool input_changed = false;
    for (guint i = 0; i < recording->remarks->len; i++) {
        const Result *result = recording->remarks->pdata[i];
        const char *message = result->message ? result->message : "";
        g_autofree char *title = result_title(result);
        g_autofree char *word = g_ascii_strup(status_name(result->status), -1);
        say("%s  %s  on %s\n%s", word, title, result->device, message);
        input_changed |= strstr(message, "must stay unchanged") != NULL;
        if (result->status > STATUS_SKIP)
            code = MAX(code, result->status == STATUS_ERROR ? EXIT_NO_VERDICT : EXIT_UNEXPECTED);
    }
    if (input_changed)
        say("To record a buffer that has initial data, give it "
            "'expect: {file: expected/NAME.txt}'.");
    return code;
}

/* Returns whether the verdict lets the goldens be written. */
static bool show_verdict(const Golden *golden, const Verdict *verdict, bool replace)
{
    if (verdict->kind == VERDICT_KEEP)
        say("kept %s\nmet by %s", golden->path, verdict->devices);
    else if (verdict->kind == VERDICT_UNVOUCHED)
        say("cannot record %s\nevery device skips the variants that use it", golden->path);
    else if (verdict->kind == VERDICT_REFUSE)
        say("cannot record %s\n%s", golden->path, verdict->detail);
    else if (verdict->kind == VERDICT_REPLACE)
        say("%s differs (expected: the file; got: the devices)\n%s%s", golden->path,
            verdict->detail, replace ? "" : "\n--replace writes what the devices gave");
    return verdict->kind != VERDICT_REFUSE && (replace || verdict->kind != VERDICT_REPLACE);
}

static bool write_golden(const Golden *golden, const Verdict *verdict)
{
    g_autofree char *directory = g_path_get_dirname(golden->path);
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(directory, 0777) != 0) {
        say("cannot create %s: %s", directory, g_strerror(errno));
        return false;
    }
    if (!g_file_set_contents_full(
            golden->path, verdict->contents->str, (gssize)verdict->contents->len,
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, &error)) {
        say("%s", error->message);
        return false;
    }
    g_autofree char *unwritten = sample_unwritten_elements(verdict->sample);
    say("%s %s\nfrom %s%s%s", verdict->kind == VERDICT_WRITE ? "wrote" : "replaced", golden->path,
        verdict->devices, unwritten ? "\nnever written, so left as 'any': " : "",
        unwritten ? unwritten : "");
    return true;
}

static ExitCode write_goldens(const GPtrArray *goldens, const Verdict *verdicts)
{
    guint written = 0, lone = 0, missing = 0;
    for (guint i = 0; i < goldens->len; i++) {
        missing += verdicts[i].kind == VERDICT_UNVOUCHED;
        if (!verdicts[i].contents)
            continue;
        if (!write_golden(goldens->pdata[i], &verdicts[i]))
            return EXIT_NO_VERDICT;
        written++;
        lone += verdicts[i].drivers == 1;
    }
    if (lone)
        say("Only one driver vouched for %s; a fault in it would now be the golden.\n"
            "Check the values by other means, or record with another --driver as well.",
            lone < written ? "some of these"
            : written > 1  ? "these"
                           : "this");
    if (!written && !missing)
        say("Nothing to record: no golden is missing.");
    return missing ? EXIT_NO_VERDICT : EXIT_AS_EXPECTED;
}

static ExitCode give_up(ExitCode code)
{
    say("Nothing was written.");
    return code;
}

ExitCode record_goldens(const Recording *recording, const char *case_directory, const char *scratch,
                        bool replace)
{
    ExitCode code = show_remarks(recording);
    if (code != EXIT_AS_EXPECTED || recording->passed == 0)
        return give_up(code == EXIT_AS_EXPECTED ? EXIT_NO_VERDICT : code);
    const GPtrArray *goldens = recording->goldens;
    g_autoptr(Arena) arena = arena_new();
    Verdict *verdicts = arena_alloc(arena, Verdict, goldens->len + 1);
    bool agreed = true;
    for (guint i = 0; i < goldens->len; i++) {
        verdicts[i] = consensus_reach(goldens->pdata[i], case_directory, scratch, arena);
        agreed &= show_verdict(goldens->pdata[i], &verdicts[i], replace);
    }
    fflush(stdout);
    return agreed ? write_goldens(goldens, verdicts) : give_up(EXIT_UNEXPECTED);
}
