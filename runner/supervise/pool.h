/* All the workers of a run, and the one place that waits for them. */
#pragma once

#include "supervise/process.h"
#include "supervise/scratch.h"

#define DEFAULT_LOAD_SECONDS 20

typedef struct {
    GPtrArray *drivers;
    GPtrArray *workers;
    Scratch scratch;
    char *caches;
    double load_seconds;
    guint spawned;
    int signals;
    int lifeline;  /* -1, or a socket whose closing interrupts the run */
    int interrupt; /* the signal that did, or 0 */
} Pool;

typedef enum {
    EVENT_TICK,
    EVENT_INTERRUPT,
    EVENT_MESSAGE,
    EVENT_DEATH,
    EVENT_TIMEOUT,
    EVENT_GARBAGE,
} EventKind;

typedef struct {
    EventKind kind;
    Worker *worker;
    json_t *message; /* for the caller to free */
} Event;

/* Takes `drivers` and `caches`; without `caches` they last only for the run. From here until
 * pool_free, signals that would end the process interrupt the pool instead. */
Pool *pool_new(GPtrArray *drivers, char *caches, GError **error);
/* Leaves no process and no scratch file behind. */
void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

/* `directory` is one to take over from a worker that restarted, or NULL. */
Worker *pool_spawn(Pool *pool, Driver *driver, char **settings, char *directory, GError **error);
/* Ends a worker, giving it a moment to exit by itself if `gently`. */
void pool_dismiss(Pool *pool, Worker *worker, bool gently);
/* Likewise, but returns its directory instead of removing it. */
char *pool_dismiss_for_restart(Pool *pool, Worker *worker);

/* Waits at most a tenth of a second. */
Event pool_wait(Pool *pool);
/* The scratch or cache directory, if its disk has no room left; else NULL. */
const char *pool_full_directory(const Pool *pool);
