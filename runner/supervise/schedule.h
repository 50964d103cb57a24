/* Hands tasks to workers, and turns whatever becomes of each into one result. */
#pragma once

#include "supervise/task.h"

typedef struct {
    guint jobs;          /* workers that may be busy at once */
    guint repeat;        /* attempts at each task; 0 is 1 */
    double timeout;      /* in place of each case's own; 0 for none */
    const char *options; /* added to every build */
    guint8 recording;    /* as in an Order */

    void *data; /* passed to each of these */
    /* Optional. Sets `unexpected`, which has an attempt confirmed in a fresh worker. */
    void (*judge)(void *data, const Task *task, Result *result);
    /* Takes a task's final result. Returns whether to go on. */
    bool (*finish)(void *data, const Task *task, Result *result);
    /* Optional. Returns a directory for a case's outputs. */
    char *(*outputs)(void *data, const Task *task);
    /* Optional. Called while nothing happens. */
    void (*tick)(void *data);
} Schedule;

/* Returns once all tasks are finished, `finish` says to stop, or the pool is interrupted. */
void schedule_run(Pool *pool, GArray *tasks, const Schedule *schedule);
