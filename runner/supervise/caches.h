/* The directory that holds a disk cache for each build of each driver. */
#pragma once

#include <glib.h>

/* NULL when there is nowhere to keep one. `chosen` is from --cache-dir, or NULL. */
char *caches_root(const char *chosen);
/* Removes the caches that were used longest ago, until the rest fit the limit, unless that was done
 * in the last ten minutes. Spares those in use. */
void caches_prune_when_due(const char *root);
