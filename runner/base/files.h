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

bool path_is_directory(const char *path);
bool path_is_file(const char *path);
/* The text with each absolute path in it as a user in the working directory would type it. */
char *paths_shortened(const char *text);
