/* `clconform run` */
#include "base/settings.h"
#include "cli/commands.h"
#include "cli/run_progress.h"
#include "cli/run_storage.h"
#include "cli/usage.h"
#include "results/identity.h"

static bool takes_whole_cases(const RunOptions *options)
{
    const Selection *selection = &options->choice.selection;
    return !selection->filters && !selection->variants && !options->rerun_failures;
}

static void describe_run(const RunOptions *options, Run *run, guint planned)
{
    const Selection *selection = &options->choice.selection;
    g_autoptr(GPtrArray) settings = driver_settings_to_store();
    g_autofree char *added = text_join_words(options->build_options);
    json_object_set_new(run->header, "settings", json_text_list(settings));
    json_set_text(run->header, "options", added);
    json_object_set_new(run->header, "planned", json_integer(planned));
    json_object_set_new(run->header, "whole_cases", json_boolean(takes_whole_cases(options)));
    if (options->expected) {
        g_autofree char *absolute = g_canonicalize_filename(options->expected, NULL);
        json_set_text(run->header, "expected", absolute);
    }
    if (selection->shards)
        json_object_set_new(run->header, "shard",
                            json_pack("[i, i]", selection->shard, selection->shards));
}

/* Reads every file before anything runs. False after a message. */
static bool prepare_gate(const RunOptions *options, Gate *gate, const GPtrArray *catalog)
{
    const GPtrArray *targets = options->fleet.targets;
    for (guint t = 0; t < targets->len; t++) {
        json_t *device = ((const Target *)targets->pdata[t])->description;
        for (guint e = 0; e < catalog->len; e++) {
            const Entry *entry = catalog->pdata[e];
            const Known *known = gate_known(gate, entry->location.root, device);
            if (known && takes_whole_cases(options))
                gate_note_stale_variants(gate, known, entry);
        }
    }
    if (gate_diagnostics(gate)->count)
        usage_refuse(gate_diagnostics(gate));
    return gate_diagnostics(gate)->count == 0;
}

/* Narrows the catalog to the shard. `failed` is the run of --rerun-failures, or NULL. */
static GArray *plan_tasks(const Progress *progress, GPtrArray *catalog, const Run *failed)
{
    const RunOptions *options = progress->options;
    Run *run = progress->run;
    if (options->out)
        run->identity = run_storage_identity(options, catalog, failed);
    selection_keep_shard(&options->choice.selection, catalog);
    GArray *tasks = tasks_new(catalog, options->fleet.targets);
    if (failed)
        run_storage_keep_failed(failed, run, tasks);
    describe_run(options, run, tasks->len);
    if (options->out)
        identity_complete(run, gate_files(progress->gate));
    return tasks;
}

static int exit_code(const RunOptions *options, const Run *run)
{
    Tally tally = run_tally(run, NULL);
    bool only_skipped = tally.total > 0 && tally.total == tally.statuses[STATUS_SKIP] &&
                        !tally.unexpected && !run_has_problems(run);
    return fleet_exit_code(&options->fleet,
                           only_skipped ? options->skip_code : (int)run_exit_code(run));
}

static int run_with(RunOptions *options)
{
    gint64 started = g_get_monotonic_time();
    g_autoptr(Run) failed = options->rerun_failures ? run_storage_load_failed(options) : NULL;
    if ((options->rerun_failures && !failed) || !fleet_start(&options->fleet))
        return EXIT_NO_VERDICT;
    g_autoptr(GPtrArray) catalog = choice_load_unsharded(&options->choice, PLAN_OUTLINE);
    if (!catalog)
        return EXIT_NO_VERDICT;
    g_autoptr(Run) run = run_new();
    g_autoptr(Gate) gate = gate_new(run, options->expected, options->no_expected);
    fleet_choose(&options->fleet, run);
    if (!prepare_gate(options, gate, catalog))
        return EXIT_NO_VERDICT;

    Progress progress = {.options = options, .run = run, .gate = gate};
    g_autoptr(GArray) tasks = plan_tasks(&progress, catalog, failed);
    /* Interrupted while loading, the run lacks devices, and could not be resumed. */
    bool stores = options->out && !options->fleet.pool->interrupt;
    g_autoptr(Store) store = stores ? run_storage_open(options, run, tasks) : NULL;
    if (stores && !store)
        return EXIT_NO_VERDICT;
    progress.store = store;
    progress_carry_out(&progress, tasks, started);
    return exit_code(options, run);
}

static int run_in_session(char **argv, WarmSession *session)
{
    g_auto(RunOptions) options = {.fleet.warm = session};
    return run_options_parse(&options, argv) ? run_with(&options) : EXIT_NO_VERDICT;
}

int command_run(char **argv)
{
    g_auto(RunOptions) options = {0};
    if (!run_options_parse(&options, argv))
        return EXIT_NO_VERDICT;
    if (!options.keep_warm)
        return run_with(&options);
    g_autofree char *identity = fleet_identity(&options.fleet);
    g_autoptr(GError) error = NULL;
    int code = warm_run(argv, identity, run_in_session, &error);
    return error ? usage_error("%s", error->message) : code;
}
