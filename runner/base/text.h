/* Small operations on strings and on tables of names. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A table of these ends with a NULL name. */
typedef struct {
    const char *name;
    gint64 value;
} Named;

const Named *named_find(const Named *table, const char *name); /* in any letter case */
const char *named_name(const Named *table, gint64 value);      /* NULL when it is absent */
char *named_join(const Named *table);

const char *text_nearest(const char *word, const char *const *candidates);
/* For sorting an array of strings. */
int text_compare_indirect(const void *a, const void *b);
bool text_list_contains(const GPtrArray *list, const char *text);
char *text_list_join(const GPtrArray *list, const char *separator);
/* With a space between them. `words` may be NULL. */
char *text_join_words(char **words);
/* A word has no letter, digit or underscore beside it. `from` points into `text`. */
const char *text_find_word(const char *text, const char *from, const char *word);
bool text_has_word(const char *text, const char *word);
bool text_is_word_character(char c);
/* Like g_string_replace, which takes quadratic time over many matches. */
void text_replace(GString *text, const char *find, const char *replacement);
/* Appends a space and the word, quoted for the shell only when it needs to be. */
void text_append_shell_word(GString *command, const char *word);
/* Valid UTF-8 with control characters spelt out, for text that a driver or a user supplied. */
char *text_printable(const char *text, gssize length);

/* For a GString in an arena or a container. */
void text_free_string(void *string);

static inline const char *plural(guint64 count)
{
    return count == 1 ? "" : "s";
}
