/* The patterns of known failures: * and ? are wild, and a backslash makes *, ? or \ plain. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool wildcard_matches(const char *pattern, const char *text);
/* The pattern that matches only `text`. */
char *wildcard_escape(const char *text);
/* The only text that the pattern matches, or NULL if it has a wildcard. */
char *wildcard_literal(const char *pattern);
