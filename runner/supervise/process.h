/* A worker process, from the supervisor's side. */
#pragma once

#include "protocol/channel.h"
#include "supervise/drivers.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int channel, errors; /* its socket, and its captured standard error */
    Inbox inbox;
    bool hung_up, exited;
    int wait_status;

    Driver *driver;
    char *directory;
    bool loaded;
    bool disposable; /* it has a case's own environment */
    char phase[16];
    gint64 deadline; /* monotonic; 0 for none */
    GQueue history;  /* the last few cases that it ran */
    void *job;       /* NULL while it is idle */
} Worker;

/* Takes `directory`. `settings` are "NAME=value" to add to the environment, or NULL. */
Worker *worker_spawn(Driver *driver, char *directory, const char *caches, char **settings,
                     GError **error);
/* Lets it exit by itself until the deadline, then kills it and its process group. */
void worker_end(Worker *worker, gint64 deadline);
/* Asks it to exit, without waiting. */
void worker_hang_up(Worker *worker);
void worker_free(Worker *worker);

/* Whether it has exited; does not wait. */
bool worker_reap(Worker *worker);
/* "crashed (SIGSEGV)" or "exited with status 3", once it has ended. */
char *worker_describe_end(const Worker *worker);
/* Kills the processes that workers left behind and that have since become our children. */
void process_kill_orphans(void);
