/* Reading users' files within limits, and tidying up our own. */
#pragma once

#include "base/diagnostics.h"

/* These fail, with a diagnostic, for anything but a regular file of at most `limit` bytes. */
bool file_is_acceptable(const char *path, guint64 limit, Diagnostics *diagnostics);
GBytes *file_map(const char *path, guint64 limit, Diagnostics *diagnostics);
/* The text loses its byte-order mark and is otherwise unchanged. It holds no NUL. */
char *file_read_text(const char *path, guint64 limit, Diagnostics *diagnostics);

/* The names in a directory, sorted; NULL with errno set when it cannot be read. */
GPtrArray *directory_list(const char *path);
/* Neither follows symbolic links. */
void directory_empty(const char *path);
void path_remove(const char *path);

/* A descriptor that holds the lock on a directory that is this user's alone; else -1. */
int directory_lock(const char *path);

bool path_is_taken(const char *path); /* by anything, a link to nothing too */
bool path_is_directory(const char *path);
bool path_is_file(const char *path);
bool path_has_extension(const char *path, const char *extension); /* in any letter case */
bool path_is_yaml(const char *name);                              /* and not hidden */
/* The text with each absolute path in it as a user in the working directory would type it. */
char *paths_shortened(const char *text);

/* Sets "cannot WHAT PATH: " and what errno says. Returns false. */
bool file_error(GError **error, const char *what, const char *path);
