/* Collects what is wrong with a user's input, so that one pass can report all of it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *file;
    guint line, column; /* from 1; 0 for the file as a whole */
} Position;

typedef struct {
    GPtrArray *messages; /* "file:line:column: text", each once; NULL while there are none */
    guint count;         /* repeats included, so a caller can tell that a step went wrong */
} Diagnostics;

#define POSITION_OF_FILE(path) ((Position){path, 0, 0})

/* Returns false, so that a reader can `return diagnose(...)`. */
bool diagnose(Diagnostics *diagnostics, Position where, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
guint diagnostics_distinct(const Diagnostics *diagnostics);
/* Whether a loop that began at `errors_before` has found all that would be shown. */
bool diagnostics_suffice(const Diagnostics *diagnostics, guint errors_before);
char *diagnostics_join(const Diagnostics *diagnostics);
void diagnostics_clear(Diagnostics *diagnostics);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diagnostics, diagnostics_clear)
