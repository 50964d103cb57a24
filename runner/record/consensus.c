#include "record/consensus.h"

#include "base/files.h"
#include "record/golden_file.h"
#include "suite/manifest.h"
#include "values/data_file.h"

#include <unistd.h>

static void count_witnesses(const Golden *golden, Verdict *verdict, Arena *arena)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autoptr(GHashTable) drivers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < golden->samples->len; i++) {
        const Target *target = ((const Sample *)golden->samples->pdata[i])->target;
        if (!text_list_contains(ids, target_id(target)))
            g_ptr_array_add(ids, (char *)target_id(target));
        g_hash_table_add(drivers, target->driver);
    }
    verdict->devices = arena_take(arena, text_list_join(ids, ", "));
    verdict->drivers = g_hash_table_size(drivers);
}

/* What keeps one device's output from being a golden, whatever the others say. */
static char *flaw_of(const Sample *sample, const char *path)
{
    g_autofree char *unwritten = sample_unwritten_elements(sample);
    if (unwritten && sample_wrote_nothing(sample))
        return g_strdup_printf("on %s, '%s' is never written; give it initial data, or "
                               "'expect: ignore'",
                               sample->label, sample->memory->name);
    if (unwritten && (sample->rules.unordered || data_file_format(path) != DATA_TEXT))
        return g_strdup_printf("on %s, never written: %s\n%s golden cannot leave them open; "
                               "lower the count, or give the buffer initial data",
                               sample->label, unwritten,
                               sample->rules.unordered ? "an unordered" : "a binary");
    g_autofree char *difference = sample_runs_differ(sample);
    if (!difference)
        return NULL;
    bool had_poison = sample->memory && !sample->memory->initial;
    return g_strdup_printf(
        "two runs on %s differ (expected: the first; got: the second)\n%s\n%s", sample->label,
        difference,
        had_poison ? "the kernel may have a race, or read this buffer, which has no initial data"
                   : "the kernel may have a race, or read memory that nothing has set");
}

/* The first sample that the file does not accept, with why in `refusal`; else NULL. */
static const Sample *find_dissent(const Golden *golden, const char *path, bool strictly,
                                  char **refusal)
{
    for (guint i = 0; i < golden->samples->len; i++)
        if ((*refusal = sample_refused_by(golden->samples->pdata[i], path, strictly)))
            return golden->samples->pdata[i];
    return NULL;
}

static char *describe_dissent(const Sample *proposer, const Sample *dissenter, const char *refusal)
{
    if (proposer == dissenter)
        return g_strdup_printf("this file cannot hold what %s gave\n%s", proposer->label, refusal);
    bool same_device = proposer->target == dissenter->target;
    const char *advice = "";
    if (same_device && g_strcmp0(proposer->variant, dissenter->variant) != 0)
        advice = "\nvariants share this golden; 'goldens: $VARIABLE' gives each its own";
    else if (same_device)
        advice = "\nseveral launches share this golden; give their arguments different names";
    else if (proposer->memory && type_has_float(proposer->memory->type))
        advice = "\nif the specification allows both, state its bound with 'ulp', 'abs' or 'rel'";
    return g_strdup_printf("%s disagree (expected: %s; got: %s)\n%s%s",
                           same_device ? "its uses" : "the devices", proposer->label,
                           dissenter->label, refusal, advice);
}

/* Within a tolerance, only an output in the middle may be acceptable to all. So each is tried. */
static char *choose_contents(const Golden *golden, const char *scratch, Verdict *verdict,
                             Arena *arena)
{
    g_autofree char *name = g_path_get_basename(golden->path);
    g_autofree char *trial = g_strconcat(scratch, "/trial-", name, NULL);
    g_autofree char *heading = g_strconcat("Recorded from ", verdict->devices, NULL);
    g_autoptr(GHashTable) tried = g_hash_table_new_full(
        (GHashFunc)g_string_hash, (GEqualFunc)g_string_equal, text_free_string, NULL);
    g_autofree char *first_dissent = NULL;
    for (guint i = 0; i < golden->samples->len; i++) {
        const Sample *sample = golden->samples->pdata[i];
        GString *contents = golden_file_render(golden->path, sample, heading);
        g_autoptr(GError) error = NULL;
        if (!g_hash_table_add(tried, contents))
            continue;
        /* Debian 12's GLib would keep the end of a longer file that it writes in place. */
        unlink(trial);
        if (!g_file_set_contents_full(trial, contents->str, (gssize)contents->len,
                                      G_FILE_SET_CONTENTS_NONE, 0600, &error))
            return g_strdup(error->message);
        g_autofree char *refusal = NULL;
        const Sample *dissenter = find_dissent(golden, trial, true, &refusal);
        if (!dissenter) {
            g_hash_table_steal(tried, contents);
            verdict->sample = sample;
            verdict->contents = arena_adopt(arena, contents, text_free_string);
            return NULL;
        }
        if (!first_dissent)
            first_dissent = describe_dissent(sample, dissenter, refusal);
    }
    return g_steal_pointer(&first_dissent);
}

/* A link at the file itself counts as outside, as writing would cut it. */
static bool lies_inside(const char *path, const char *directory)
{
    g_autofree char *existing = g_strdup(path);
    while (!path_is_taken(existing)) {
        g_autofree char *child = existing;
        existing = g_path_get_dirname(child);
    }
    g_autofree char *real = realpath(existing, NULL);
    g_autofree char *home = realpath(directory, NULL);
    return real && home && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
           g_str_has_prefix(real, home) && strchr("/", real[strlen(home)]);
}

static const char *why_not_writable(const Golden *golden, const char *case_directory)
{
    if (golden->is_input)
        return "the case also reads this file as an input";
    if (!lies_inside(golden->path, case_directory))
        return "it is a link, or lies outside the case directory, where record never writes";
    return NULL;
}

static bool is_needless(const Golden *golden, const char *case_directory)
{
    /* Without a manifest, it is the printf golden that makes the directory a case. */
    g_autofree char *manifest = g_build_filename(case_directory, MANIFEST_NAME, NULL);
    bool needless = golden->is_printed && path_is_file(manifest);
    for (guint i = 0; needless && i < golden->samples->len; i++)
        needless = sample_wrote_nothing(golden->samples->pdata[i]);
    return needless;
}

static Verdict refuse(const char *detail)
{
    return (Verdict){.kind = VERDICT_REFUSE, .detail = detail};
}

Verdict consensus_reach(const Golden *golden, const char *case_directory, const char *scratch,
                        Arena *arena)
{
    bool exists = g_file_test(golden->path, G_FILE_TEST_EXISTS);
    if (golden->samples->len == 0)
        return (Verdict){.kind = exists ? VERDICT_NEEDLESS : VERDICT_UNVOUCHED};
    Verdict verdict = {.kind = exists ? VERDICT_REPLACE : VERDICT_WRITE};
    count_witnesses(golden, &verdict, arena);
    char *difference = NULL;
    if (exists && !find_dissent(golden, golden->path, false, &difference))
        return (Verdict){.kind = VERDICT_KEEP, .devices = verdict.devices};
    verdict.detail = arena_take(arena, difference);

    const char *problem = NULL;
    for (guint i = 0; !problem && i < golden->samples->len; i++)
        problem = arena_take(arena, flaw_of(golden->samples->pdata[i], golden->path));
    if (!problem && !exists && is_needless(golden, case_directory))
        return (Verdict){.kind = VERDICT_NEEDLESS};
    if (!problem)
        problem = arena_take(arena, choose_contents(golden, scratch, &verdict, arena));
    if (!problem)
        problem = why_not_writable(golden, case_directory);
    return problem ? refuse(problem) : verdict;
}
