/* Tells apart things that wish for the same name. */
#pragma once

#include "base/arena.h"

/* Returns `wish` or, if that is taken, `wish`, `before`, the first free number from 2, and `after`.
 * `taken` begins as an empty arena_table. */
const char *name_claim(GHashTable *taken, const char *wish, const char *before, const char *after,
                       Arena *arena);
