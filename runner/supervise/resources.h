/* How much this machine, or the container we are in, can run at once. */
#pragma once

#include <glib.h>

/* Each worker costs us four descriptors, which the usual soft limit would not cover on a large
 * machine. */
void resources_allow_descriptors(void);
/* The cores that we may use, or fewer if memory would not hold a worker on each. */
guint resources_default_jobs(void);
