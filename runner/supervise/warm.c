/* The side of the run that asks. */
#include "supervise/warm.h"

#include "base/files.h"
#include "base/text.h"
#include "supervise/warm_session.h"

#include <stdint.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { MOST_SLOTS = 1024 };

static char *session_key(const char *identity)
{
    struct stat program = {0};
    stat("/proc/self/exe", &program);
    g_autofree char *directory = g_get_current_dir();
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d %d %ju %jd\n%s\n%s", geteuid(), getppid(), (uintmax_t)program.st_ino,
                    (intmax_t)program.st_mtime, directory, identity);
    /* A shell may pass the same environment in another order each time. */
    g_auto(GStrv) environment = g_get_environ();
    qsort(environment, g_strv_length(environment), sizeof *environment, text_compare_indirect);
    for (char **entry = environment; *entry; entry++)
        g_string_append(g_string_append_c(text, '\n'), *entry);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, -1);
}

/* A slot is a directory that only this user can enter, and its lock is held by the run in it. */
static bool take_slot(const char *identity, WarmSlot *slot)
{
    g_autofree char *key = session_key(identity);
    g_autofree char *temporary = g_canonicalize_filename(g_get_tmp_dir(), NULL);
    for (guint i = 0; slot->lock < 0 && i < MOST_SLOTS; i++) {
        g_free(slot->path);
        slot->path = g_strdup_printf("%s/clconform-warm-%s-%u", temporary, key, i);
        mkdir(slot->path, 0700);
        slot->lock = directory_lock(slot->path);
    }
    return slot->lock >= 0;
}

/* Returns a socket, or -1 with errno set. */
static int reach_session(const WarmSlot *slot, WarmCommand command)
{
    /* Through the descriptor, since a socket's own path may be only about 100 bytes long. */
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    g_snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/socket", slot->lock);
    const struct sockaddr *name = (const void *)&address;
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0 || connect(fd, name, sizeof address) == 0)
        return fd;

    unlink(address.sun_path);
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0 || bind(listener, name, sizeof address) != 0 || listen(listener, 4) != 0 ||
        connect(fd, name, sizeof address) != 0 || !warm_session_fork(slot, listener, fd, command))
        return -1;
    close(listener);
    return fd;
}

static bool send_request(int fd, char **argv)
{
    WarmHandshake handshake;
    warm_handshake_init(&handshake);
    const int streams[] = {STDOUT_FILENO, STDERR_FILENO};
    memcpy(CMSG_DATA(&handshake.control.header), streams, sizeof streams);

    return sendmsg(fd, &handshake.message, MSG_NOSIGNAL) == 1 &&
           channel_send(fd, json_pack("{s:o}", "argv", json_bytes_list(argv)));
}

int warm_run(char **argv, const char *identity, WarmCommand command, GError **error)
{
    WarmSlot slot = {.lock = -1, .owner = getppid()};
    int fd = take_slot(identity, &slot) ? reach_session(&slot, command) : -1;
    g_free(slot.path);
    if (fd < 0) {
        file_error(error, "keep workers warm in", g_get_tmp_dir());
        return -1;
    }
    g_auto(Inbox) inbox = inbox_begin();
    g_autoptr(json_t) reply = send_request(fd, argv) ? inbox_receive(&inbox, fd) : NULL;
    if (json_is_integer(json_object_get(reply, "code")))
        return (int)json_get_integer(reply, "code");
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_PIPE,
                        "the process that holds the warm workers ended before the run did");
    return -1;
}
