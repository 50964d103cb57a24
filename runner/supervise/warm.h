/* Keeps workers warm from one `clconform run` to the next, as CTest starts one for each case.
 *
 * A run takes the first free slot among those of its parent process. The slot's session, which the
 * first such run forks, holds a pool and carries out the command on the run's own standard output
 * and error. Only workers last: cases, goldens and known failures are read anew every time. A
 * session ends with that parent, or when it has been idle for a few seconds. */
#pragma once

#include "supervise/pool.h"

typedef struct {
    Pool *pool; /* NULL until a command makes one */
    int client; /* the socket of the run being served */
} WarmSession;

typedef int (*WarmCommand)(char **argv, WarmSession *session);

/* Runs share a session only if `identity`, their environment and their directory are the same.
 * Returns the command's exit code, or -1 with an error. */
int warm_run(char **argv, const char *identity, WarmCommand command, GError **error);
