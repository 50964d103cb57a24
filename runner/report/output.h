/* Where a report goes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* "-" is standard output. A regular file is replaced whole or not at all. */
bool output_write(const char *path, const GString *text, GError **error);
