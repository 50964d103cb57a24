/* Looks into OpenCL C without compiling it. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* With comments turned into blanks, and continued lines joined. */
const char *source_text_bare(const char *text, Arena *arena);
/* The first group of each match of the pattern, in which ^ and $ stand for those of a line. */
GPtrArray *source_text_find(const char *text, const char *pattern, Arena *arena);
bool source_text_has(const char *text, const char *pattern);
/* `open` is at a bracket of any kind. Returns what follows its partner, or the end of the text. */
const char *source_text_past_brackets(const char *open);
