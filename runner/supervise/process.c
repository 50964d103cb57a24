#include "supervise/process.h"

#include "base/files.h"
#include "base/limits.h"
#include "protocol/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_SECONDS = 2,
    KILL_SECONDS = 5, /* one stuck in a kernel driver cannot be killed, and must not hang the run */
};

static char **environment_with(char **settings)
{
    char **environment = g_get_environ();
    for (; settings && *settings; settings++) {
        g_auto(GStrv) pair = g_strsplit(*settings, "=", 2);
        environment = g_environ_setenv(environment, pair[0], pair[1], TRUE);
    }
    return environment;
}

/* Its own session keeps the terminal's signals from it, and gives it a group that we can kill. */
static int spawn(Worker *worker, char **arguments, char **settings, int output, int channel)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, worker->errors, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, WORKER_CHANNEL_FD);
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    g_auto(GStrv) environment = environment_with(settings);
    int failure =
        posix_spawn(&worker->pid, "/proc/self/exe", &actions, &attributes, arguments, environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* Should we be killed outright, a worker's death signal would not reach its children. So we hold a
 * pipe, each end of which sends SIGKILL to the worker's group when the other closes. */
static void tether(Worker *worker)
{
    for (int i = 0; i < 2; i++) {
        fcntl(worker->tether[i], F_SETOWN, -worker->pid);
        fcntl(worker->tether[i], F_SETSIG, SIGKILL);
        fcntl(worker->tether[i], F_SETFL, O_ASYNC);
    }
}

/* Returns 0, or an errno. */
static int start(Worker *worker, const char *caches, char **settings)
{
    int sockets[2];
    if ((mkdir(worker->directory, 0700) != 0 && errno != EEXIST) ||
        pipe2(worker->tether, O_CLOEXEC) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return errno;
    worker->channel = sockets[0];
    worker->errors = capture_open(LIMIT_LOG_BYTES);
    int output = worker->errors < 0 ? -1 : capture_open(LIMIT_CAPTURE_BYTES);

    g_autofree char *parent = g_strdup_printf("%d", getpid());
    const char *arguments[] = {"clconform",       WORKER_COMMAND, parent, worker->driver->library,
                               worker->directory, caches,         NULL};
    int failure =
        output < 0 ? errno : spawn(worker, (char **)arguments, settings, output, sockets[1]);
    close(sockets[1]);
    if (output >= 0)
        close(output);
    return failure;
}

Worker *worker_spawn(Driver *driver, char *directory, const char *caches, char **settings,
                     GError **error)
{
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){.channel = -1,
                       .errors = -1,
                       .tether = {-1, -1},
                       .inbox = inbox_begin(),
                       .driver = driver,
                       .disposable = settings != NULL,
                       .phase = "load"};
    worker->directory = directory;
    int failure = start(worker, caches, settings);
    if (!failure) {
        tether(worker);
        return worker;
    }
    errno = failure;
    file_error(error, "start a worker in", directory);
    worker_free(worker);
    return NULL;
}

bool worker_reap(Worker *worker)
{
    if (!worker->exited)
        worker->exited = waitpid(worker->pid, &worker->wait_status, WNOHANG) != 0;
    return worker->exited;
}

static void wait_for_exit(Worker *worker, gint64 deadline)
{
    for (gulong pause = 50; !worker_reap(worker) && g_get_monotonic_time() < deadline;
         pause = MIN(pause + pause / 4, 5000))
        g_usleep(pause);
}

void worker_hang_up(Worker *worker)
{
    shutdown(worker->channel, SHUT_WR);
}

void worker_allow(Worker *worker, double seconds)
{
    worker->deadline = deadline_in(seconds);
    worker->reprieved = false;
    /* One that does not read must not hold us up for longer over a large order. */
    gint64 wait = MAX(worker->deadline - g_get_monotonic_time(), 1);
    struct timeval limit = {wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC};
    setsockopt(worker->channel, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
}

bool worker_end(Worker *worker, bool gently)
{
    worker_hang_up(worker);
    wait_for_exit(worker, gently ? deadline_in(EXIT_SECONDS) : 0);
    bool by_itself = worker->exited;
    kill(-worker->pid, SIGKILL);
    wait_for_exit(worker, deadline_in(KILL_SECONDS));
    return by_itself;
}

void worker_free(Worker *worker)
{
    const int fds[] = {worker->channel, worker->errors, worker->tether[0], worker->tether[1]};
    for (gsize i = 0; i < G_N_ELEMENTS(fds); i++)
        if (fds[i] >= 0)
            close(fds[i]);
    inbox_clear(&worker->inbox);
    g_queue_clear_full(&worker->history, g_free);
    g_free(worker->directory);
    g_free(worker);
}

/* Returns whether there were any. A child in our own session is no worker's: it came with the
 * process, as `tee` does in `clconform run > >(tee log)`. */
static bool kill_adopted_children(void)
{
    g_autofree char *path = g_strdup_printf("/proc/self/task/%d/children", getpid());
    g_autofree char *children = NULL;
    g_file_get_contents(path, &children, NULL, NULL);
    bool any = false;
    for (char *at = children, *end; at && *at; at = end + (*end != '\0')) {
        pid_t child = (pid_t)strtol(at, &end, 10);
        if (child > 0 && getsid(child) != getsid(0)) {
            kill(child, SIGKILL);
            waitpid(child, NULL, WNOHANG);
            any = true;
        }
    }
    return any;
}

void process_kill_orphans(void)
{
    /* Killing one may hand us its own children, so look again until there are none. */
    gint64 deadline = deadline_in(KILL_SECONDS);
    while (kill_adopted_children() && g_get_monotonic_time() < deadline)
        g_usleep(1000);
}
