/* The process that holds a slot's warm workers; see warm.h. */
#pragma once

#include "supervise/warm.h"

#include <sys/socket.h>

typedef struct {
    char *path;
    int lock;
    pid_t owner; /* the parent of the runs that use it */
} WarmSlot;

/* What a run sends first: one byte, with its standard output and error. */
typedef struct {
    char byte;
    struct iovec vector;
    struct msghdr message;
    union {
        char space[CMSG_SPACE(2 * sizeof(int))];
        struct cmsghdr header;
    } control;
} WarmHandshake;

void warm_handshake_init(WarmHandshake *handshake);
/* Starts a session that serves `listener`. `connection` is the caller's own, and not the session's.
 */
bool warm_session_fork(const WarmSlot *slot, int listener, int connection, WarmCommand command);
