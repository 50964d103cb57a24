/* A worker process, from the supervisor's side. */
#pragma once

#include "protocol/channel.h"
#include "supervise/drivers.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int channel, errors; /* its socket, and its captured standard error */
    int tether[2];       /* a pipe whose closing kills its process group */
    Inbox inbox;
    bool hung_up, exited;
    int wait_status;

    Driver *driver;
    char *directory;
    bool loaded;
    bool disposable; /* it has a case's own environment */
    char phase[16];
    gint64 deadline; /* monotonic; 0 for none */
    bool reprieved;  /* the deadline has been put off once */
    GQueue history;  /* the last few cases that it ran */
    void *job;       /* NULL while it is idle */
} Worker;

/* Takes `directory`. `settings` are "NAME=value" to add to the environment, or NULL. */
Worker *worker_spawn(Driver *driver, char *directory, const char *caches, char **settings,
                     GError **error);
/* Gives it this long for its next result or report. */
void worker_allow(Worker *worker, double seconds);
/* Gives it a moment to exit by itself if `gently`, then kills it and its process group. Returns
 * whether it had exited by itself. */
bool worker_end(Worker *worker, bool gently);
/* Asks it to exit, without waiting. */
void worker_hang_up(Worker *worker);
void worker_free(Worker *worker);

/* Whether it has exited; does not wait. */
bool worker_reap(Worker *worker);
/* Kills the processes that workers left behind and that have since become our children. */
void process_kill_orphans(void);

static inline gint64 deadline_in(double seconds)
{
    return g_get_monotonic_time() + (gint64)(seconds * G_TIME_SPAN_SECOND);
}
