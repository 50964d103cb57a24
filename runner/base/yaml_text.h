/* Writes values as YAML that people can read: quoted only where needed, within 100 columns. Each
 * function returns `head`, which is indentation and a key with its colon, and then the value. */
#pragma once

#include <glib.h>

char *yaml_text_word(const char *head, const char *text);
/* Long text becomes a block. */
char *yaml_text_prose(const char *head, const char *text);
char *yaml_text_list(const char *head, const GPtrArray *texts);
/* Just the text, fit to be a key. */
char *yaml_text_quote(const char *text);
