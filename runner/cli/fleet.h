/* The devices that a command works on, and the options that choose them. */
#pragma once

#include "results/run.h"
#include "supervise/schedule.h"
#include "supervise/warm.h"

typedef struct {
    char **drivers, **devices;
    char *cache_directory;
    gboolean cold;
    int jobs;
    double timeout;

    Pool *pool;
    WarmSession *warm;  /* NULL, or the session that the pool belongs to */
    GPtrArray *all;     /* of Target */
    GPtrArray *targets; /* those that were chosen */
} Fleet;

void fleet_add_options(Fleet *fleet, GOptionContext *context);
/* Starts loading the drivers, and does not wait. False after a message. */
bool fleet_start(Fleet *fleet);
/* Waits for the drivers and chooses the targets. They go into the run's header, as does whatever
 * became of drivers that gave none. */
void fleet_choose(Fleet *fleet, Run *run);
/* The options that a pool is made from, as text that differs when they do. */
char *fleet_identity(const Fleet *fleet);
/* With the jobs and timeout that the options ask for. */
Schedule fleet_schedule(const Fleet *fleet);
/* `code`, or 128 plus the signal if the pool was interrupted. */
int fleet_exit_code(const Fleet *fleet, int code);
void fleet_clear(Fleet *fleet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fleet, fleet_clear)
