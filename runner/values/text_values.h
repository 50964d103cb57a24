/* Values as text: separated by blanks, commas or semicolons, with `#` comments. */
#pragma once

#include "values/values.h"

/* `text` must outlive the values. `count` is the number of elements the manifest leads us to
 * expect, or 0; it settles whether "1,5" is one value or two. */
Values *text_values_parse(const char *text, const char *path, ValuesBuilder *builder, gsize count);
/* The comment on the line that holds a slot, or NULL. */
char *text_values_comment(const Values *values, gsize slot);
/* Appends one element as a line that reads back as the same bits. */
void text_values_append_element(GString *text, const Type *type, const guint8 *element);
