/* Carries the comments and blank lines of a YAML file over to its rewritten lines. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *text; /* with its indentation, and no final newline; it may span lines */
    guint source;     /* the line it came from, or 0 */
    bool removed;
} YamlLine;

/* A comment on a line of its own stays with what follows it, any other with what it follows. Those
 * of a removed line go to `dropped`, unless a blank line sets them apart. */
char *comments_weave(const char *original, const GArray *lines, GPtrArray *dropped);
