/* `clconform run` */
#include "base/settings.h"
#include "cli/commands.h"
#include "cli/run_options.h"
#include "cli/user_options.h"
#include "report/terminal.h"
#include "results/gate.h"
#include "suite/excerpt.h"

typedef struct {
    const RunOptions *options;
    Run *run;
    Gate *gate;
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
    g_ptr_array_add(progress->run->results, result);
    terminal_result(&progress->terminal, result);
    bool stop = result->unexpected && progress->options->fail_fast;
    if (stop)
        json_object_set_new(progress->run->header, "failed_fast", json_true());
    return !stop;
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

static void describe_run(const RunOptions *options, Run *run, guint planned)
{
    g_autoptr(GPtrArray) settings = driver_settings();
    g_autofree char *added =
        options->build_options ? g_strjoinv(" ", options->build_options) : NULL;
    json_object_set_new(run->header, "settings", json_text_list(settings));
    json_set_text(run->header, "options", added ? added : "");
    json_object_set_new(run->header, "planned", json_integer(planned));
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

static int run_with(RunOptions *options)
{
    gint64 started = g_get_monotonic_time();
    if (!fleet_start(&options->fleet))
        return EXIT_NO_VERDICT;
    g_autoptr(GPtrArray) catalog = choice_load(&options->choice, PLAN_OUTLINE);
    if (!catalog)
        return EXIT_NO_VERDICT;
    g_autoptr(Run) run = run_new();
    g_autoptr(Gate) gate = gate_new(run, options->expected, options->no_expected);
    fleet_choose(&options->fleet, run);
    g_autoptr(GArray) tasks = tasks_new(catalog, options->fleet.targets);
    describe_run(options, run, tasks->len);

    Progress progress = {
        options, run, gate,
        terminal_begin(reports_terminal_stream(&options->reports), tasks->len, options->verbose)};
    run_tasks(&progress, tasks);
    double seconds = (double)(g_get_monotonic_time() - started) / G_TIME_SPAN_SECOND;
    json_object_set_new(run->header, "seconds", json_real(seconds));
    reports_write(&options->reports, run);
    terminal_summary(&progress.terminal, run);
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
