/* A worker's standard output or error: a file in memory that cannot grow past a limit. So writing
 * never blocks, endless printing fills no disk, and the text outlives a crash. */
#pragma once

#include <glib.h>

/* A close-on-exec descriptor, or -1 with errno set. */
int capture_open(gsize limit);
/* What was written since the last call. It is longer than the limit when some was lost. */
GString *capture_take(int fd);
