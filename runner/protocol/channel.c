#include "protocol/channel.h"

#include "base/limits.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

bool channel_send(int fd, json_t *message)
{
    g_autoptr(GString) line = json_line(message, 0);
    for (gsize sent = 0; sent < line->len;) {
        gssize step =
            TEMP_FAILURE_RETRY(send(fd, line->str + sent, line->len - sent, MSG_NOSIGNAL));
        if (step < 0)
            return false;
        sent += step;
    }
    return true;
}

Inbox inbox_begin(void)
{
    return (Inbox){g_string_new(NULL), 0};
}

void inbox_clear(Inbox *inbox)
{
    g_string_free(inbox->bytes, TRUE);
}

gssize inbox_fill(Inbox *inbox, int fd, bool wait)
{
    char chunk[16384];
    gssize length = TEMP_FAILURE_RETRY(recv(fd, chunk, sizeof chunk, wait ? 0 : MSG_DONTWAIT));
    if (length < 0)
        return errno == EAGAIN ? -1 : 0;
    g_string_append_len(inbox->bytes, chunk, length);
    return length;
}

InboxState inbox_take(Inbox *inbox, json_t **message)
{
    GString *bytes = inbox->bytes;
    if (bytes->len > 0 && bytes->str[0] != '{')
        return INBOX_GARBAGE;
    const char *end = memchr(bytes->str + inbox->scanned, '\n', bytes->len - inbox->scanned);
    inbox->scanned = end ? 0 : bytes->len;
    if (!end)
        return bytes->len > LIMIT_MESSAGE_BYTES ? INBOX_GARBAGE : INBOX_EMPTY;
    *message = json_loadb(bytes->str, end - bytes->str, 0, NULL);
    g_string_erase(bytes, 0, end + 1 - bytes->str);
    return *message ? INBOX_MESSAGE : INBOX_GARBAGE;
}

json_t *inbox_receive(Inbox *inbox, int fd)
{
    json_t *message = NULL;
    while (inbox_take(inbox, &message) == INBOX_EMPTY && inbox_fill(inbox, fd, true) > 0)
        continue;
    return message;
}
