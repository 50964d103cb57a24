#include "supervise/placement.h"

/* The oldest that fits has the warmest compiler. */
static Worker *find_idle_worker(const Pool *pool, const Job *job)
{
    const Task *task = job_task(job);
    for (guint i = 0; !task->variant->environment && i < pool->workers->len; i++) {
        Worker *worker = pool->workers->pdata[i];
        if (!worker->job && worker->driver == task->target->driver && !worker_reap(worker) &&
            !(job->needs_fresh_worker && worker->history.length > 0))
            return worker;
    }
    return NULL;
}

static bool has_older_twin(const Pool *pool, guint index)
{
    const Worker *worker = pool->workers->pdata[index];
    for (guint i = 0; i < index; i++)
        if (((const Worker *)pool->workers->pdata[i])->driver == worker->driver)
            return true;
    return false;
}

/* Bounds memory: past a worker for each job and one for each driver, the idle ones go. */
static void make_room(Pool *pool, guint most_busy)
{
    for (guint i = pool->workers->len; i-- > 0;) {
        Worker *worker = pool->workers->pdata[i];
        if (pool->workers->len >= most_busy + pool->drivers->len && !worker->job &&
            has_older_twin(pool, i))
            pool_dismiss(pool, worker, false);
    }
}

Worker *placement_find_worker(Pool *pool, const Job *job, guint most_busy, char *directory,
                              GError **error)
{
    Worker *worker = directory ? NULL : find_idle_worker(pool, job);
    if (worker)
        return worker;
    const Task *task = job_task(job);
    make_room(pool, most_busy);
    return pool_spawn(pool, task->target->driver, task->variant->environment, directory, error);
}
