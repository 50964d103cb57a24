/* Gives each build of a driver a disk cache of its own.
 *
 * A driver reads its cache's location as it loads, and which libraries it loads is known only
 * afterwards. So it is given a symbolic link, which then turns to the right directory. */
#pragma once

#define DRIVER_CACHE_LINK "cache" /* in the worker's scratch directory */

/* Before the driver loads. */
void driver_cache_prepare(const char *directory);
/* After it has loaded. Returns a digest of the loaded libraries and the driver's settings. With a
 * NULL or unwritable `root`, the cache stays in the worker's scratch directory. */
char *driver_cache_attach(const char *directory, const char *root);
