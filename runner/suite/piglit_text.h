/* The syntax of piglit's configuration: sections of `key: value` lines.
 *
 * A section is a map whose keys may repeat. A value is a list of its pieces, one for each line that
 * it continues over, so that every word keeps its place in the file. */
#pragma once

#include "base/node.h"

typedef struct {
    const Node *config; /* NULL for a .cl file that has no configuration */
    GPtrArray *tests;
    const char *source; /* the program, when the file itself holds it; else NULL */
    bool has_loop;      /* in `source`, by the look of it */
} PiglitFile;

/* NULL after a diagnostic. */
const PiglitFile *piglit_file_read(const char *path, Arena *arena, Diagnostics *diagnostics);

/* The whole value as one scalar. NULL stays NULL. */
const Node *piglit_value_joined(const Node *value, Arena *arena);

/* The words of a value, taken from the front. */
typedef struct {
    const Node *next, *end;
    Position where; /* of the value */
} Words;

Words piglit_value_words(const Node *value, Arena *arena);
/* NULL, with a diagnostic that names what is `wanted`, when none is left. */
const Node *words_take(Words *words, const char *wanted, Diagnostics *diagnostics);
/* Takes the next word only if it is this one. */
bool words_accept(Words *words, const char *word);
/* Takes a whole number, which may be octal or hexadecimal as in C. */
bool words_take_size(Words *words, const char *wanted, guint64 min, guint64 max, gsize *size,
                     Diagnostics *diagnostics);
/* Reports a word that is left over. */
bool words_finish(const Words *words, Diagnostics *diagnostics);

static inline gsize words_left(const Words *words)
{
    return words->end - words->next;
}
