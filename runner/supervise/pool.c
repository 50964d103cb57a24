#include "supervise/pool.h"

#include "base/files.h"
#include "base/limits.h"
#include "supervise/caches.h"
#include "supervise/resources.h"

#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 100, REPRIEVE_SECONDS = 1, FEW_FILES = 16 };

static sigset_t watched_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        struct sigaction action;
        sigaction(endings[i], NULL, &action);
        if (action.sa_handler != SIG_IGN || endings[i] != SIGHUP) /* as under nohup */
            sigaddset(&set, endings[i]);
    }
    return set;
}

Pool *pool_new(GPtrArray *drivers, char *caches, GError **error)
{
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){.drivers = drivers,
                   .workers = g_ptr_array_new(),
                   .load_seconds = DEFAULT_LOAD_SECONDS,
                   .lifeline = -1};
    pool->caches = caches;
    sigset_t watched = watched_signals();
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &watched, NULL);
    pool->signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    resources_allow_descriptors();
    if (!scratch_create(&pool->scratch, error)) {
        pool_free(pool);
        return NULL;
    }
    if (!pool->caches)
        pool->caches = g_build_filename(pool->scratch.path, "caches", NULL);
    return pool;
}

static void read_signals(Pool *pool)
{
    for (struct signalfd_siginfo info; read(pool->signals, &info, sizeof info) == sizeof info;)
        if (info.ssi_signo != SIGCHLD)
            pool->interrupt = (int)info.ssi_signo;
    for (guint i = 0; i < pool->workers->len; i++)
        worker_reap(pool->workers->pdata[i]);
}

void pool_free(Pool *pool)
{
    for (guint i = 0; i < pool->workers->len; i++)
        worker_hang_up(pool->workers->pdata[i]);
    while (pool->workers->len > 0) {
        Worker *worker = pool->workers->pdata[0];
        pool_dismiss(pool, worker, worker->loaded && !worker->job && !pool->interrupt);
    }
    process_kill_orphans();
    if (pool->scratch.path) {
        caches_prune_when_due(pool->caches);
        scratch_remove(&pool->scratch);
    }
    sigset_t watched = watched_signals();
    read_signals(pool);
    close(pool->signals);
    sigprocmask(SIG_UNBLOCK, &watched, NULL);
    g_ptr_array_unref(pool->workers);
    g_ptr_array_unref(pool->drivers);
    g_free(pool->caches);
    g_free(pool);
}

Worker *pool_spawn(Pool *pool, Driver *driver, char **settings, char *directory, GError **error)
{
    if (!directory)
        directory = g_strdup_printf("%s/%u", pool->scratch.path, ++pool->spawned);
    Worker *worker = worker_spawn(driver, directory, pool->caches, settings, error);
    if (worker) {
        worker_allow(worker, pool->load_seconds);
        g_ptr_array_add(pool->workers, worker);
    }
    return worker;
}

static char *remove_worker(Pool *pool, Worker *worker, bool gently)
{
    worker_end(worker, gently);
    char *directory = g_steal_pointer(&worker->directory);
    g_ptr_array_remove(pool->workers, worker);
    worker_free(worker);
    return directory;
}

void pool_dismiss(Pool *pool, Worker *worker, bool gently)
{
    g_autofree char *directory = remove_worker(pool, worker, gently);
    path_remove(directory);
}

char *pool_dismiss_for_restart(Pool *pool, Worker *worker)
{
    return remove_worker(pool, worker, true);
}

/* What a worker said before it died still counts, so messages come first. */
static bool take_event(Worker *worker, Event *event)
{
    *event = (Event){EVENT_MESSAGE, worker, NULL};
    InboxState state;
    while ((state = inbox_take(&worker->inbox, &event->message)) == INBOX_EMPTY && worker->exited &&
           inbox_fill(&worker->inbox, worker->channel, false) > 0)
        continue;
    if (state == INBOX_GARBAGE)
        event->kind = EVENT_GARBAGE;
    else if (state == INBOX_EMPTY)
        event->kind = EVENT_DEATH;
    return state != INBOX_EMPTY || worker->exited || worker->hung_up;
}

static bool take_any_event(Pool *pool, Event *event)
{
    *event = (Event){.kind = EVENT_INTERRUPT};
    bool found = pool->interrupt != 0;
    for (guint i = 0; !found && i < pool->workers->len; i++)
        found = take_event(pool->workers->pdata[i], event);
    return found;
}

static void poll_once(Pool *pool)
{
    guint count = pool->workers->len;
    g_autofree struct pollfd *polled = g_new(struct pollfd, count + 2);
    for (guint i = 0; i < count; i++)
        polled[i] = (struct pollfd){((Worker *)pool->workers->pdata[i])->channel, POLLIN, 0};
    polled[count] = (struct pollfd){pool->signals, POLLIN, 0};
    polled[count + 1] = (struct pollfd){pool->lifeline, POLLIN, 0};
    poll(polled, count + 2, TICK_MILLISECONDS);
    for (guint i = 0; i < count; i++) {
        Worker *worker = pool->workers->pdata[i];
        if (polled[i].revents)
            worker->hung_up = inbox_fill(&worker->inbox, worker->channel, false) == 0;
    }
    if (polled[count].revents)
        read_signals(pool);
    if (polled[count + 1].revents)
        pool->interrupt = SIGHUP;
}

static Worker *find_overdue(const Pool *pool)
{
    gint64 now = g_get_monotonic_time();
    for (guint i = 0; i < pool->workers->len; i++) {
        Worker *worker = pool->workers->pdata[i];
        if (worker->deadline && now > worker->deadline)
            return worker;
    }
    return NULL;
}

/* If it has something to say, the delay may be our own, as after Ctrl-Z. Once is enough: a worker
 * that never stops talking has hung too. */
static bool reprieve(Worker *worker)
{
    inbox_fill(&worker->inbox, worker->channel, false);
    if (worker->reprieved || !(worker->inbox.bytes->len > 0 || worker->hung_up || worker->exited))
        return false;
    worker->deadline = deadline_in(REPRIEVE_SECONDS);
    worker->reprieved = true;
    return true;
}

Event pool_wait(Pool *pool)
{
    Event event;
    if (take_any_event(pool, &event))
        return event;
    poll_once(pool);
    /* Before any message, since a busy neighbour must not put off a timeout. */
    Worker *overdue = pool->interrupt ? NULL : find_overdue(pool);
    if (overdue && !reprieve(overdue))
        return (Event){EVENT_TIMEOUT, overdue, NULL};
    return take_any_event(pool, &event) ? event : (Event){.kind = EVENT_TICK};
}

static bool is_full(const char *directory)
{
    struct statvfs disk;
    return statvfs(directory, &disk) == 0 &&
           ((disk.f_blocks > 0 && (guint64)disk.f_bavail * disk.f_frsize < MIB) ||
            (disk.f_files > 0 && disk.f_favail < FEW_FILES));
}

const char *pool_full_directory(const Pool *pool)
{
    return is_full(pool->scratch.path) ? scratch_parent()
           : is_full(pool->caches)     ? pool->caches
                                       : NULL;
}
