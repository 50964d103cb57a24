/* Finds the headers that a source includes, so that they can travel with it.
 *
 * It runs no preprocessor, so it may find more than a build needs. A header that is on none of the
 * roots is left to the driver. */
#pragma once

#include "base/arena.h"
#include "base/diagnostics.h"

/* Its first group is the directory of one -I option. */
#define INCLUDE_OPTION_PATTERN "(?<!\\S)-I\\s*(?|\"([^\"]*)\"|'([^']*)'|(\\S+))"

/* A file or directory: where it is, and the absolute path that it gets in the copy. */
typedef struct {
    const char *path, *place;
    const char *text; /* of a file */
} Included;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    const char *options; /* of the build, which may name a header for `#include MACRO` */
    GPtrArray *roots;    /* of Included */
    GPtrArray *files;    /* of Included: those found so far */
    GPtrArray *in_order; /* the same, each after those that it includes */
    GPtrArray *absolute; /* the names included by an absolute path, which cannot travel */
} Includes;

Includes includes_begin(Arena *arena, Diagnostics *diagnostics);
void includes_add_root(Includes *includes, const char *directory, const char *place);
/* The directory of each -I option, in order. */
GPtrArray *includes_option_directories(const char *options, Arena *arena);
void includes_scan(Includes *includes, const char *text);
/* Adds a string, for the caller to free, for each header that cannot travel. */
void includes_warn(const Includes *includes, GPtrArray *warnings);
