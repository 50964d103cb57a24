/* Messages between supervisor and worker: JSON objects, one a line, on a socket of their own.
 *
 * The supervisor sends orders (see order.h). A worker sends, in this order:
 *   {"loaded": {"devices", "library", "fingerprint", "problem"}}   once
 *   {"phase": name}                                                before each kind of driver call
 *   {"result": {...}, "retire": bool}                              for each variant of an order
 *   {"restart": true}                                              in place of a result; it then
 * exits
 */
#pragma once

#include "base/json.h"

#define WORKER_COMMAND "--worker"
#define WORKER_CHANNEL_FD 3

/* Takes the message. False when the other side is gone. */
bool channel_send(int fd, json_t *message);

typedef struct {
    GString *bytes;
    gsize scanned; /* known to hold no line end */
} Inbox;

typedef enum { INBOX_MESSAGE, INBOX_EMPTY, INBOX_GARBAGE } InboxState;

Inbox inbox_begin(void);
void inbox_clear(Inbox *inbox);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inbox, inbox_clear)

/* Reads once. Returns the bytes read: 0 when the other side has closed, -1 when it would wait. */
gssize inbox_fill(Inbox *inbox, int fd, bool wait);
InboxState inbox_take(Inbox *inbox, json_t **message);
/* Waits for a message; NULL when none will come. */
json_t *inbox_receive(Inbox *inbox, int fd);
