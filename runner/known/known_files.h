/* Finds, or makes up, the file of known failures that each result of a stored run belongs in. */
#pragma once

#include "known/expected.h"

typedef struct {
    Arena *arena;
    const char *named; /* NULL, or the file for every result */
    Expected expected;
    GHashTable *chosen; /* "root device" -> Known */
    GPtrArray *made;    /* of Known, which do not exist yet */
    Diagnostics *diagnostics;
} KnownFiles;

KnownFiles known_files_begin(const char *named, Arena *arena, Diagnostics *diagnostics);
/* The suite that a result's case is in: where it was run if that is here, else the working
 * directory if that has the case; else NULL. */
const char *known_files_root(const KnownFiles *files, const Result *result);
/* NULL after a diagnostic. `root` may be NULL if a file is named. */
Known *known_files_find(KnownFiles *files, const char *root, const json_t *device);
