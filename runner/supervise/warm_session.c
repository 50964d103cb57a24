#include "supervise/warm_session.h"

#include "base/files.h"
#include "results/run.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { IDLE_SECONDS = 10, TICK_MILLISECONDS = 200 };

void warm_handshake_init(WarmHandshake *handshake)
{
    memset(handshake, 0, sizeof *handshake);
    handshake->vector = (struct iovec){&handshake->byte, 1};
    handshake->message = (struct msghdr){.msg_iov = &handshake->vector,
                                         .msg_iovlen = 1,
                                         .msg_control = &handshake->control,
                                         .msg_controllen = sizeof handshake->control};
    handshake->control.header.cmsg_len = CMSG_LEN(2 * sizeof(int));
    handshake->control.header.cmsg_level = SOL_SOCKET;
    handshake->control.header.cmsg_type = SCM_RIGHTS;
}

/* CTest waits until nothing holds a test's output open. */
static void drop_streams(void)
{
    fflush(NULL);
    clearerr(stdout);
    int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(null, fd);
    close(null);
}

static bool adopt_streams(int client)
{
    WarmHandshake handshake;
    warm_handshake_init(&handshake);
    int streams[2];
    if (recvmsg(client, &handshake.message, MSG_CMSG_CLOEXEC) != 1 ||
        handshake.message.msg_controllen < CMSG_LEN(sizeof streams))
        return false;
    memcpy(streams, CMSG_DATA(&handshake.control.header), sizeof streams);
    for (int i = 0; i < 2; i++) {
        dup2(streams[i], STDOUT_FILENO + i);
        close(streams[i]);
    }
    return true;
}

static void serve_client(WarmSession *session, WarmCommand command)
{
    g_auto(Inbox) inbox = inbox_begin();
    g_autoptr(json_t) request =
        adopt_streams(session->client) ? inbox_receive(&inbox, session->client) : NULL;
    g_auto(GStrv) argv = json_dup_bytes_list(json_object_get(request, "argv"));
    int code = argv[0] ? command(argv, session) : EXIT_NO_VERDICT;
    drop_streams();
    channel_send(session->client, json_pack("{s:i}", "code", code));
    close(session->client);
    /* An interrupted pool runs nothing more; after any other lack of a verdict, start afresh too.
     */
    if (session->pool && (session->pool->interrupt || code == EXIT_NO_VERDICT))
        g_clear_pointer(&session->pool, pool_free);
}

/* A pool blocks these, and looks for them only while it runs something. */
static bool is_told_to_end(void)
{
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, SIGTERM) || sigismember(&pending, SIGINT);
}

static void serve(const WarmSlot *slot, int listener, WarmCommand command)
{
    WarmSession session = {0};
    int directory = open(slot->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct pollfd polled[] = {{listener, POLLIN, 0},
                              {(int)syscall(SYS_pidfd_open, slot->owner, 0), POLLIN, 0}};
    for (gint64 idle_until = deadline_in(IDLE_SECONDS);;) {
        poll(polled, G_N_ELEMENTS(polled), TICK_MILLISECONDS);
        if (polled[0].revents &&
            (session.client = accept4(listener, NULL, NULL, SOCK_CLOEXEC)) >= 0) {
            serve_client(&session, command);
            idle_until = deadline_in(IDLE_SECONDS);
        } else if (polled[1].revents || g_get_monotonic_time() > idle_until || is_told_to_end()) {
            /* With the lock, no run can be about to connect. */
            if (directory < 0 || flock(directory, LOCK_EX | LOCK_NB) == 0)
                break;
            g_usleep(1000);
        }
    }
    path_remove(slot->path);
    g_clear_pointer(&session.pool, pool_free);
}

/* Two forks take it out of the process tree that CTest kills when a test times out. */
bool warm_session_fork(const WarmSlot *slot, int listener, int connection, WarmCommand command)
{
    fflush(NULL);
    pid_t child = fork();
    if (child != 0) {
        waitpid(child, NULL, 0);
        return child > 0;
    }
    if (setsid() < 0 || fork() != 0)
        _exit(EXIT_SUCCESS);
    close(connection);
    close(slot->lock);
    drop_streams();
    signal(SIGPIPE, SIG_IGN);
    serve(slot, listener, command);
    _exit(EXIT_SUCCESS);
}
