#include "supervise/process.h"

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

/* A process stuck in a kernel driver cannot be killed, and must not hang the run. */
#define KILL_WAIT (5 * G_TIME_SPAN_SECOND)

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

/* Returns 0, or an errno. */
static int start(Worker *worker, const char *caches, char **settings)
{
    int sockets[2];
    if ((mkdir(worker->directory, 0700) != 0 && errno != EEXIST) ||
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
                       .inbox = inbox_begin(),
                       .driver = driver,
                       .disposable = settings != NULL,
                       .phase = "load"};
    worker->directory = directory;
    int failure = start(worker, caches, settings);
    if (!failure)
        return worker;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(failure),
                "cannot start a worker in %s: %s", directory, g_strerror(failure));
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

void worker_end(Worker *worker, gint64 deadline)
{
    worker_hang_up(worker);
    wait_for_exit(worker, deadline);
    kill(-worker->pid, SIGKILL);
    wait_for_exit(worker, g_get_monotonic_time() + KILL_WAIT);
}

void worker_free(Worker *worker)
{
    if (worker->channel >= 0)
        close(worker->channel);
    if (worker->errors >= 0)
        close(worker->errors);
    inbox_clear(&worker->inbox);
    g_queue_clear_full(&worker->history, g_free);
    g_free(worker->directory);
    g_free(worker);
}

char *worker_describe_end(const Worker *worker)
{
    if (!WIFSIGNALED(worker->wait_status))
        return g_strdup_printf("exited with status %d", WEXITSTATUS(worker->wait_status));
    int number = WTERMSIG(worker->wait_status);
    const char *name = sigabbrev_np(number);
    return g_strdup_printf("%s (SIG%s)", number == SIGKILL ? "was killed" : "crashed",
                           name ? name : "?");
}

void process_kill_orphans(void)
{
    g_autofree char *path = g_strdup_printf("/proc/self/task/%d/children", getpid());
    gint64 deadline = g_get_monotonic_time() + KILL_WAIT;
    /* Killing one may hand us its own children, so look again until there are none. */
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        g_autofree char *children = NULL;
        if (reaped > 0)
            continue;
        if (g_get_monotonic_time() > deadline)
            return;
        g_file_get_contents(path, &children, NULL, NULL);
        for (char *at = children, *end; at && *at; at = end + (*end != '\0')) {
            pid_t child = (pid_t)strtol(at, &end, 10);
            if (child > 0)
                kill(child, SIGKILL);
        }
        g_usleep(1000);
    }
}
