/* Known failures as the text of their file. */
#pragma once

#include "known/known.h"

/* `original` is the text that `known` was read from, or NULL. Its comments are kept, but for those
 * of removed entries, which are added to `dropped`. */
char *known_to_text(const Known *known, const char *original, GPtrArray *dropped);
