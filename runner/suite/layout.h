/* Where things are in a suite: a directory with cases/, and perhaps fixtures/ and expected/. */
#pragma once

#include "base/arena.h"

/* What follows the nearest enclosing cases/ in an absolute path; NULL when there is none. */
const char *layout_case_name(const char *path);
/* The suite that holds that cases/, or NULL. */
char *layout_root(const char *path);
/* The suite's fixtures/; NULL when it has none, or `root` is NULL. */
const char *layout_fixtures(const char *root, Arena *arena);
