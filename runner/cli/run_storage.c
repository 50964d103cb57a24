#include "cli/run_storage.h"

#include "base/files.h"
#include "cli/stored.h"
#include "cli/usage.h"
#include "results/identity.h"
#include "results/pairing.h"

json_t *run_storage_identity(const RunOptions *options, const GPtrArray *catalog, const Run *failed)
{
    g_autofree char *added = text_join_words(options->build_options);
    json_t *identity = identity_new(catalog, options->out);
    json_object_set_new(identity, "options",
                        json_pack("{s:o, s:i, s:i, s:s}", "--options", json_text(added),
                                  "--timeout", (int)(options->fleet.timeout * 1000), "--repeat",
                                  options->repeat, "--rerun-failures",
                                  failed ? json_get_text(failed->header, "started") : ""));
    return identity;
}

/* Tasks own nothing before they run, so they can be moved. */
static void filter_tasks(GArray *tasks, bool (*wanted)(const Task *, GHashTable *, GHashTable *),
                         GHashTable *results, GHashTable *pairs)
{
    guint kept = 0;
    for (guint i = 0; i < tasks->len; i++)
        if (wanted(&g_array_index(tasks, Task, i), results, pairs))
            g_array_index(tasks, Task, kept++) = g_array_index(tasks, Task, i);
    g_array_set_size(tasks, kept);
}

static const Result *find_result(const Task *task, GHashTable *results, const char *device)
{
    g_autofree char *key = result_key(task->entry->name, task->variant->name, device);
    return g_hash_table_lookup(results, key);
}

static bool is_unfinished(const Task *task, GHashTable *results, GHashTable *pairs G_GNUC_UNUSED)
{
    return !find_result(task, results, target_id(task->target));
}

static bool has_failed(const Task *task, GHashTable *results, GHashTable *pairs)
{
    const char *device = g_hash_table_lookup(pairs, target_id(task->target));
    const Result *result = device ? find_result(task, results, device) : NULL;
    return result && result->unexpected;
}

Store *run_storage_open(const RunOptions *options, Run *run, GArray *tasks)
{
    g_auto(Diagnostics) diagnostics = {0};
    Store *store = (options->resume ? store_resume : store_create)(options->out, run, &diagnostics);
    if (!store) {
        usage_refuse(&diagnostics);
        return NULL;
    }
    g_autoptr(GHashTable) results = run_index(run);
    filter_tasks(tasks, is_unfinished, results, NULL);
    return store;
}

/* NULL when one is gone, as in a run that another machine stored. */
static char **paths_of_failures(const Run *failed)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    const char *previous = NULL;
    for (guint i = 0; i < failed->results->len; i++) {
        const Result *result = failed->results->pdata[i];
        if (!result->unexpected || (previous && g_strcmp0(previous, result->path) == 0))
            continue;
        if (!result->path || !g_file_test(result->path, G_FILE_TEST_EXISTS))
            return NULL;
        g_strv_builder_add(paths, previous = result->path);
    }
    return g_strv_builder_end(paths);
}

Run *run_storage_load_failed(RunOptions *options)
{
    g_autoptr(Run) failed = stored_load(options->rerun_failures);
    if (!failed)
        return NULL;
    if (run_tally(failed, NULL).unexpected == 0) {
        usage_error("%s has no unexpected result to run again", options->rerun_failures);
        return NULL;
    }
    Choice *choice = &options->choice;
    if (!choice->paths && (choice->paths = paths_of_failures(failed)))
        choice->piglit = path_is_file(choice->paths[0]);
    return g_steal_pointer(&failed);
}

void run_storage_keep_failed(const Run *failed, Run *run, GArray *tasks)
{
    g_autoptr(GHashTable) results = run_index(failed);
    g_autoptr(GHashTable) pairs = pairing_find(failed, run);
    filter_tasks(tasks, has_failed, results, pairs);
    guint failures = run_tally(failed, NULL).unexpected;
    if (tasks->len < failures)
        run_add_note(run, "%u of the %u stored failures are outside this run's cases or devices",
                     failures - tasks->len, failures);
}
