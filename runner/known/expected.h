/* The expected/ directories of suites, and which of their files is a device's. */
#pragma once

#include "known/known.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    GHashTable *heads; /* a suite's root -> GPtrArray of Known, read only as far as `match` */
    GHashTable *whole; /* a file's path -> Known */
} Expected;

Expected expected_begin(Arena *arena, Diagnostics *diagnostics);
/* The file that matches a device most closely, or NULL. A tie is a diagnostic. */
Known *expected_choose(Expected *expected, const char *root, const json_t *device);
/* Reads every file of a suite whole, for its diagnostics. */
void expected_check(const char *root, Diagnostics *diagnostics);
const char *expected_directory(const char *root, Arena *arena);
