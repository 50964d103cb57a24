/* One variant of one case on one device: what becomes one result. */
#pragma once

#include "suite/catalog.h"
#include "supervise/attempts.h"
#include "supervise/probe.h"

typedef struct {
    const Entry *entry;
    const Variant *variant;
    const Target *target;
    double cost; /* a guess in seconds, so that long tasks start first */
    Attempts attempts;
} Task;

/* Of Task: every variant of the catalog on every target. */
GArray *tasks_new(const GPtrArray *catalog, const GPtrArray *targets);
/* Gives a result the task's names. */
void task_label(const Task *task, Result *result);

/* Tasks that go to a worker as one order: those that share a build, or else just one. */
typedef struct {
    GQueue tasks;           /* the first is the one that is running */
    GQueue repeat, confirm; /* finished tasks that must run again */
    bool needs_fresh_worker;
    double cost;
    gint64 started; /* the first task */
} Job;

Job *job_new(void);
void job_free(void *job);
/* Fills a queue with jobs: driver by driver so that workers stay warm, the longest of each first.
 */
void jobs_plan(GQueue *jobs, GArray *tasks);

static inline Task *job_task(const Job *job)
{
    return job->tasks.head->data;
}
