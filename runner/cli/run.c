/* `clconform run` */
#include "base/settings.h"
#include "cli/commands.h"
#include "cli/run_storage.h"
#include "cli/stored.h"
#include "cli/user_options.h"
#include "report/terminal.h"
#include "results/gate.h"
#include "results/identity.h"
#include "results/judge.h"
#include "suite/excerpt.h"

typedef struct {
    const RunOptions *options;
    Run *run;
    Gate *gate;
    Store *store; /* NULL without --out */
    Terminal terminal;
} Progress;

static const Known *known_for(const Progress *progress, const Task *task)
{
    return gate_known(progress->gate, task->entry->location.root, task->target->description);
}

static void judge(void *data, const Task *task, Result *result)
{
    known_judge(known_for(data, task), result);
}

static bool finish(void *data, const Task *task, Result *result)
{
    Progress *progress = data;
    if (result->unexpected || result->known || result->flaky)
        result->rerun = run_options_rerun_command(progress->options, task);
    if (status_is_fault(result->status))
        result_set_detail(result, "sources",
                          excerpt_sources(&task->entry->location, task->variant->index));
    bool stored = !progress->store || store_add(progress->store, result);
    g_ptr_array_add(progress->run->results, result);
    terminal_result(&progress->terminal, result);
    bool stop = result->unexpected && progress->options->fail_fast;
    if (stop)
        json_object_set_new(progress->run->header, "failed_fast", json_true());
    return stored && !stop;
}

static char *outputs(void *data, const Task *task)
{
    return store_outputs(((Progress *)data)->store, target_id(task->target), task->entry->name);
}

static void tick(void *data)
{
    terminal_tick(&((Progress *)data)->terminal);
}

/* A case that is known to hang takes its whole timeout, so it must not start last. */
static void weigh_known_hangs(const Progress *progress, GArray *tasks)
{
    for (guint i = 0; i < tasks->len; i++) {
        Task *task = &g_array_index(tasks, Task, i);
        const Result wanted = {.name = task->entry->name, .variant = task->variant->name};
        const KnownFailure *failure = known_find(known_for(progress, task), &wanted);
        if (failure && failure->status == STATUS_TIMEOUT)
            task->cost = task->variant->timeout;
    }
}

static bool takes_whole_cases(const RunOptions *options)
{
    const Selection *selection = &options->choice.selection;
    return !selection->filters && !selection->variants && !options->rerun_failures;
}

static void describe_run(const RunOptions *options, Run *run, guint planned)
{
    const Selection *selection = &options->choice.selection;
    g_autoptr(GPtrArray) settings = driver_settings();
    g_autofree char *added = run_options_build_options(options);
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
        stored_refuse(gate_diagnostics(gate));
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

static void run_tasks(Progress *progress, GArray *tasks)
{
    const RunOptions *options = progress->options;
    g_autofree char *build_options = user_options_prepare(options->build_options);
    Schedule schedule = fleet_schedule(&options->fleet);
    schedule.repeat = options->repeat;
    schedule.options = build_options;
    schedule.data = progress;
    schedule.judge = judge;
    schedule.finish = finish;
    schedule.outputs = progress->store ? outputs : NULL;
    schedule.tick = tick;
    weigh_known_hangs(progress, tasks);
    schedule_run(options->fleet.pool, tasks, &schedule);
    if (options->fleet.pool->interrupt)
        run_add_note(progress->run, "interrupted; the results are those that had finished");
}

static int exit_code(const RunOptions *options, const Run *run)
{
    Tally tally = run_tally(run, NULL);
    bool only_skipped = tally.total > 0 && tally.total == tally.statuses[STATUS_SKIP] &&
                        !tally.unexpected &&
                        json_array_size(json_object_get(run->header, "problems")) == 0;
    return fleet_exit_code(&options->fleet,
                           only_skipped ? options->skip_code : (int)run_exit_code(run));
}

static void carry_out(Progress *progress, GArray *tasks, gint64 started)
{
    const RunOptions *options = progress->options;
    Run *run = progress->run;
    progress->terminal = terminal_begin(reports_terminal_stream(&options->reports),
                                        run->results->len + tasks->len, options->verbose);
    for (guint i = 0; i < run->results->len; i++) /* those from before --resume */
        terminal_result(&progress->terminal, run->results->pdata[i]);
    run_tasks(progress, tasks);
    double seconds = json_number_value(json_object_get(run->header, "seconds")) +
                     (double)(g_get_monotonic_time() - started) / G_TIME_SPAN_SECOND;
    json_object_set_new(run->header, "seconds", json_real(seconds));
    if (progress->store && !options->fleet.pool->interrupt)
        store_finish(progress->store);
    reports_write(&options->reports, run);
    terminal_summary(&progress->terminal, run);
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
    carry_out(&progress, tasks, started);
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
    g_autofree char *identity = options.keep_warm ? fleet_identity(&options.fleet) : NULL;
    return identity ? warm_run(argv, identity, run_in_session) : run_with(&options);
}
