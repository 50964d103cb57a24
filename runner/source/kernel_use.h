/* Guesses from a kernel's text how it uses its parameters, so that a new case runs as it stands. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* `text` has no comments. Returns the kernel's body, or all of the text when it cannot be found. */
const char *kernel_body(const char *text, const char *kernel, Arena *arena);

typedef enum { USE_READ = 1, USE_WRITE = 2, USE_BOTH = 3 } Use;

/* USE_BOTH when in doubt, as that is safe for any pointer. */
Use kernel_use_of(const char *body, const char *pointer);
/* Whether `pattern`, with NAME in it standing for the parameter, matches in the text. */
bool kernel_does(const char *text, const char *pattern, const char *name);
/* The dimensions in which the text asks which work-item it is; 0 when it never does. */
guint kernel_dimensions(const char *text);
