#include "supervise/schedule.h"

#include "protocol/order.h"
#include "supervise/loss.h"
#include "supervise/placement.h"

enum { HISTORY_LENGTH = 8 };

typedef struct {
    Pool *pool;
    const Schedule *settings;
    GQueue waiting; /* of Job */
    guint busy;
    bool stopped;
} Scheduler;

static double seconds_allowed(const Scheduler *scheduler, const Worker *worker)
{
    if (!worker->loaded)
        return scheduler->pool->load_seconds;
    double chosen = scheduler->settings->timeout;
    return chosen > 0 ? chosen : job_task(worker->job)->variant->timeout;
}

static void start_clock(const Scheduler *scheduler, Worker *worker)
{
    ((Job *)worker->job)->started = g_get_monotonic_time();
    worker_allow(worker, seconds_allowed(scheduler, worker));
    g_strlcpy(worker->phase, worker->loaded ? "prepare" : "load", sizeof worker->phase);
}

static void conclude(Scheduler *scheduler, Task *task)
{
    const Schedule *settings = scheduler->settings;
    Result *result = attempts_conclude(&task->attempts);
    if (scheduler->stopped)
        result_free(result);
    else
        scheduler->stopped = !settings->finish(settings->data, task, result);
}

/* Ends the current task's attempt. `history` is its worker's. */
static void record_attempt(Scheduler *scheduler, Job *job, Result *result, GQueue *history)
{
    const Schedule *settings = scheduler->settings;
    Task *task = g_queue_pop_head(&job->tasks);
    gint64 now = g_get_monotonic_time();
    result->seconds = job->started ? (double)(now - job->started) / G_TIME_SPAN_SECOND : 0;
    const char *full =
        status_is_fault(result->status) ? pool_full_directory(scheduler->pool) : NULL;
    if (full)
        result_report(result, STATUS_ERROR, NULL,
                      "the disk of %s is full, so the driver may not be to blame", full);
    task_label(task, result);
    if (settings->judge)
        settings->judge(settings->data, task, result);
    char *title = result->status == STATUS_SKIP ? NULL : result_title(result);

    NextAttempt next = attempts_add(&task->attempts, result, history, settings->repeat);
    if (next == NEXT_NOTHING)
        conclude(scheduler, task);
    else
        g_queue_push_tail(next == NEXT_CONFIRM ? &job->confirm : &job->repeat, task);
    if (title)
        g_queue_push_tail(history, title);
    if (history->length > HISTORY_LENGTH)
        g_free(g_queue_pop_head(history));
}

static void requeue(Scheduler *scheduler, GQueue *tasks, bool needs_fresh_worker)
{
    if (g_queue_is_empty(tasks))
        return;
    Job *job = job_new();
    job->tasks = *tasks;
    job->needs_fresh_worker = needs_fresh_worker;
    g_queue_init(tasks);
    g_queue_push_head(&scheduler->waiting, job);
}

static void close_job(Scheduler *scheduler, Job *job)
{
    requeue(scheduler, &job->repeat, false);
    requeue(scheduler, &job->tasks, job->needs_fresh_worker);
    requeue(scheduler, &job->confirm, true);
    job_free(job);
}

static Job *take_job(Scheduler *scheduler, Worker *worker)
{
    scheduler->busy--;
    worker->deadline = 0;
    return g_steal_pointer(&worker->job);
}

static void fail_without_worker(Scheduler *scheduler, Job *job, const char *message)
{
    GQueue history = G_QUEUE_INIT;
    Result *result = result_new();
    result_report(result, STATUS_ERROR, NULL, "%s", message);
    record_attempt(scheduler, job, result, &history);
    g_queue_clear_full(&history, g_free);
    close_job(scheduler, job);
}

static void send_order(Scheduler *scheduler, Worker *worker, Job *job, bool resume)
{
    const Schedule *settings = scheduler->settings;
    const Task *task = job_task(job);
    g_autoptr(GArray) variants = g_array_new(FALSE, FALSE, sizeof(guint));
    for (const GList *link = job->tasks.head; link; link = link->next)
        g_array_append_val(variants, ((const Task *)link->data)->variant->index);
    g_autofree char *outputs = settings->outputs ? settings->outputs(settings->data, task) : NULL;
    Order order = {task->entry->location,
                   task->target->index,
                   variants,
                   (char *)settings->options,
                   outputs,
                   settings->recording,
                   resume};
    worker->job = job;
    scheduler->busy++;
    start_clock(scheduler, worker);
    channel_send(worker->channel, order_to_json(&order)); /* a failure shows as its death */
}

/* `directory` is that of the worker which reached a restart step, or NULL. */
static void start_job(Scheduler *scheduler, Job *job, char *directory)
{
    const Task *task = job_task(job);
    if (task->entry->error) {
        fail_without_worker(scheduler, job, task->entry->error);
        return;
    }
    bool resume = directory != NULL;
    g_autoptr(GError) error = NULL;
    Worker *worker =
        placement_find_worker(scheduler->pool, job, scheduler->settings->jobs, directory, &error);
    if (worker)
        send_order(scheduler, worker, job, resume);
    else
        fail_without_worker(scheduler, job, error->message);
}

static void handle_loss(Scheduler *scheduler, const Event *event)
{
    Worker *worker = event->worker;
    if (worker->job) {
        g_autofree char *loss = loss_explain(event, seconds_allowed(scheduler, worker));
        g_autoptr(Result) result = result_new();
        result_report(result, event->kind == EVENT_TIMEOUT ? STATUS_TIMEOUT : STATUS_CRASH,
                      worker->phase, "the driver %s", loss);
        result_set_detail(result, "phase", json_text(worker->phase));
        Job *job = take_job(scheduler, worker);
        /* A shared build would be the end of the tasks that follow, too. */
        do
            record_attempt(scheduler, job, result_copy(result), &worker->history);
        while (job->tasks.length > 0 && g_str_equal(worker->phase, "build"));
        close_job(scheduler, job);
    }
    pool_dismiss(scheduler->pool, worker, false);
}

static void handle_result(Scheduler *scheduler, Worker *worker, Result *result, bool retire)
{
    Job *job = worker->job;
    record_attempt(scheduler, job, result, &worker->history);
    if (!retire && job->tasks.length > 0) {
        start_clock(scheduler, worker);
        return;
    }
    close_job(scheduler, take_job(scheduler, worker));
    if (retire || worker->disposable)
        pool_dismiss(scheduler->pool, worker, false);
}

/* A case's own environment may change the device, but nothing else may in the course of a run. */
static bool still_offers(const Worker *worker, const Target *target, const json_t *report)
{
    static const char *const keys[] = {"name", "driver_version"};
    const json_t *device = json_array_get(json_object_get(report, "devices"), target->index);
    bool same = device != NULL;
    for (gsize i = 0; same && !worker->disposable && i < G_N_ELEMENTS(keys); i++)
        same = g_str_equal(json_get_text(device, keys[i]),
                           json_get_text(target->description, keys[i]));
    return same;
}

static void handle_loaded(Scheduler *scheduler, Worker *worker, const json_t *report)
{
    const Target *target = job_task(worker->job)->target;
    worker->loaded = true;
    start_clock(scheduler, worker);
    if (still_offers(worker, target, report))
        return;
    Result *result = result_new();
    result_report(result, STATUS_FAIL, "load",
                  "the driver no longer offers this device (phase: load)\n%s",
                  json_get_text(report, "problem"));
    handle_result(scheduler, worker, result, true);
}

/* Returns whether the message made sense. */
static bool handle_message(Scheduler *scheduler, Worker *worker, const json_t *message)
{
    const json_t *report = json_object_get(message, "loaded");
    if (!worker->job || worker->loaded == (report != NULL))
        return false;
    if (report) {
        handle_loaded(scheduler, worker, report);
    } else if (json_object_get(message, "phase")) {
        g_strlcpy(worker->phase, json_get_text(message, "phase"), sizeof worker->phase);
    } else if (json_get_flag(message, "restart")) {
        Job *job = take_job(scheduler, worker);
        start_job(scheduler, job, pool_dismiss_for_restart(scheduler->pool, worker));
    } else {
        Result *result = result_from_json(json_object_get(message, "result"));
        if (!result)
            return false;
        handle_result(scheduler, worker, result, json_get_flag(message, "retire"));
    }
    return true;
}

static void handle_event(Scheduler *scheduler, Event event)
{
    g_autoptr(json_t) message = event.message;
    if (event.kind == EVENT_INTERRUPT)
        scheduler->stopped = true;
    else if (event.kind == EVENT_TICK && scheduler->settings->tick)
        scheduler->settings->tick(scheduler->settings->data);
    else if (event.kind == EVENT_MESSAGE && !handle_message(scheduler, event.worker, message))
        handle_loss(scheduler, &(Event){EVENT_GARBAGE, event.worker, NULL});
    else if (event.kind > EVENT_MESSAGE)
        handle_loss(scheduler, &event);
}

static void abandon_busy_workers(Scheduler *scheduler)
{
    for (guint i = scheduler->pool->workers->len; i-- > 0;) {
        Worker *worker = scheduler->pool->workers->pdata[i];
        if (worker->job) {
            job_free(take_job(scheduler, worker));
            pool_dismiss(scheduler->pool, worker, false);
        }
    }
}

void schedule_run(Pool *pool, GArray *tasks, const Schedule *schedule)
{
    Scheduler scheduler = {pool, schedule, G_QUEUE_INIT, 0, pool->interrupt != 0};
    jobs_plan(&scheduler.waiting, tasks);
    while (!scheduler.stopped && (scheduler.busy > 0 || scheduler.waiting.length > 0)) {
        if (scheduler.busy < schedule->jobs && scheduler.waiting.length > 0)
            start_job(&scheduler, g_queue_pop_head(&scheduler.waiting), NULL);
        else
            handle_event(&scheduler, pool_wait(pool));
    }
    abandon_busy_workers(&scheduler);
    g_queue_clear_full(&scheduler.waiting, job_free);
}
