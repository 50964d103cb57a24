/* The known failures of one driver, as a file in expected/ holds them. */
#pragma once

#include "base/node.h"
#include "results/result.h"

#define KNOWN_FORMAT 1

typedef struct {
    const char *name;
    const char *variant; /* a pattern with * and ?, or NULL for all */
    Status status;
    GPtrArray *checks; /* "out[2-3]" pins the elements; "out" allows any of them */
    const char *reason;
    const char *varies; /* NULL, or why the result is not always this one */
    Position where;
} KnownFailure;

typedef struct {
    const char *path;
    const char *platform, *driver_version, *device; /* patterns; NULL matches anything */
    GHashTable *failures;                           /* case -> GPtrArray of KnownFailure */
    GHashTable *ran; /* case -> GPtrArray of the variants that did not skip */
} Known;

/* Lives in the arena. NULL after a diagnostic. */
Known *known_parse(const Node *root, Arena *arena, Diagnostics *diagnostics);
Known *known_read(const char *path, Arena *arena, Diagnostics *diagnostics);
/* Every .yaml file in a directory, which need not exist. */
GPtrArray *known_read_directory(const char *directory, Arena *arena, Diagnostics *diagnostics);
/* The file that matches a device most closely, or NULL. A tie is a diagnostic. */
const Known *known_choose(const GPtrArray *files, const json_t *device, Diagnostics *diagnostics);

/* An entry for exactly this variant wins over a pattern. `known` may be NULL. */
const KnownFailure *known_find(const Known *known, const Result *result);
/* Sets the result's `known`, `unexpected` and `note`. `known` may be NULL. */
void known_judge(const Known *known, Result *result);
