#include "supervise/task.h"

#include "base/files.h"

static void task_clear(void *task)
{
    attempts_clear(&((Task *)task)->attempts);
}

GArray *tasks_new(const GPtrArray *catalog, const GPtrArray *targets)
{
    GArray *tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    g_array_set_clear_func(tasks, task_clear);
    for (guint t = 0; t < targets->len; t++) {
        for (guint e = 0; e < catalog->len; e++) {
            const Entry *entry = catalog->pdata[e];
            for (guint v = 0; v < entry->variants->len; v++) {
                const Variant *variant = entry_variant(entry, v);
                Task task = {entry, variant, targets->pdata[t], variant->cost, {0}};
                g_array_append_val(tasks, task);
            }
        }
    }
    return tasks;
}

static void replace_text(char **field, char *text)
{
    g_free(*field);
    *field = text;
}

void task_label(const Task *task, Result *result)
{
    replace_text(&result->name, g_strdup(task->entry->name));
    replace_text(&result->variant, g_strdup(task->variant->name));
    replace_text(&result->device, g_strdup(target_id(task->target)));
    replace_text(&result->path, g_strdup(task->entry->location.path));
    if (result->message)
        replace_text(&result->message, paths_shortened(result->message));
    if (result->log)
        replace_text(&result->log, paths_shortened(result->log));
}

Job *job_new(void)
{
    return g_new0(Job, 1);
}

void job_free(void *data)
{
    Job *job = data;
    g_queue_clear(&job->tasks);
    g_queue_clear(&job->repeat);
    g_queue_clear(&job->confirm);
    g_free(job);
}

static int job_order(const void *a, const void *b, void *data G_GNUC_UNUSED)
{
    const Job *x = a, *y = b;
    const Target *first = job_task(x)->target;
    const Target *second = job_task(y)->target;
    if (first->driver != second->driver)
        return (int)(json_get_integer(first->description, "index") -
                     json_get_integer(second->description, "index"));
    return (x->cost < y->cost) - (x->cost > y->cost);
}

void jobs_plan(GQueue *jobs, GArray *tasks)
{
    const Task *previous = NULL;
    for (guint i = 0; i < tasks->len; i++) {
        Task *task = &g_array_index(tasks, Task, i);
        if (!previous || !task->entry->shares_build || task->entry != previous->entry ||
            task->target != previous->target)
            g_queue_push_tail(jobs, job_new());
        Job *job = g_queue_peek_tail(jobs);
        g_queue_push_tail(&job->tasks, task);
        job->cost += task->cost;
        previous = task;
    }
    g_queue_sort(jobs, job_order, NULL);
}
