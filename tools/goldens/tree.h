/* The generated files: collected in memory, then written to a repository or compared with it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Starts a file, named relative to the repository, with the comment that marks it as generated. */
GString *tree_add(const char *path);
bool tree_has(const char *path);

/* Both name each problem on standard error, and return whether there was none. Writing deletes
 * the left-over files that are marked as generated, and only reports the others. */
bool tree_write(const char *root);
bool tree_check(const char *root);
