#include "cli/run_progress.h"

#include "cli/user_options.h"
#include "known/judge.h"
#include "suite/excerpt.h"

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
    const Reports *reports = &progress->options->reports;
    if (status_is_fault(result->status) && (progress->store || reports->json || reports->html))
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

void progress_carry_out(Progress *progress, GArray *tasks, gint64 started)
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
