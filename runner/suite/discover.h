/* Finds the case directories under a path. */
#pragma once

#include "suite/catalog.h"

/* A stray .cl file or an unreadable directory becomes a broken entry, so nothing drops silently.
 * `path` may also be a file of a case. Returns false when it does not exist. */
bool discover_cases(GPtrArray *catalog, const char *path, GError **error);
/* The same for piglit's test files. */
bool discover_piglit_files(GPtrArray *catalog, const char *path, GError **error);
