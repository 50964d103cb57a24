/* Which worker a job goes to: a warm one where it may, else a new one. */
#pragma once

#include "supervise/task.h"

/* `most_busy` workers may be busy at once. `directory` is that of the worker which reached a
 * restart step, or NULL. */
Worker *placement_find_worker(Pool *pool, const Job *job, guint most_busy, char *directory,
                              GError **error);
