/* The known failures of one driver, as a file in expected/ holds them. */
#pragma once

#include "base/node.h"
#include "results/result.h"

#define KNOWN_FORMAT 1

typedef struct {
    const char *name;
    const char *variant; /* a pattern, or NULL for all */
    const char *literal; /* the variant's name, when the pattern has no wildcard */
    Status status;       /* a pass makes an exception to a pattern */
    GPtrArray *checks;   /* "out[2-3]" pins the elements; "out" allows any of them */
    const char *reason;
    const char *varies; /* NULL, or why the result is not always this one */
    const Node *node;   /* NULL unless it was read from the file */
    bool removed;
} KnownFailure;

/* The variants of a case that did not skip. */
typedef struct {
    const char *name;
    bool all;
    GPtrArray *variants; /* those that ran or, with `all`, those that did not */
    guint line;
} KnownRan;

typedef struct {
    const char *path;
    const Node *root;                               /* NULL for a file that is yet to be written */
    const char *platform, *driver_version, *device; /* patterns; NULL matches anything */
    GPtrArray *entries;   /* of KnownFailure, in the file's order, removed ones too */
    GHashTable *failures; /* case -> GPtrArray of KnownFailure */
    GHashTable *ran;      /* case -> KnownRan */
} Known;

/* All three live in the arena. NULL after a diagnostic. */
Known *known_new(const char *path, Arena *arena);
Known *known_parse(const Node *root, Arena *arena, Diagnostics *diagnostics);
Known *known_read(const char *path, Arena *arena, Diagnostics *diagnostics);

/* The entries of a case, made empty in the arena if there are none. */
GPtrArray *known_entries_of(Known *known, const char *name, Arena *arena);
/* The names of listed cases that are neither under `root`, which may be NULL, nor files; sorted. */
GPtrArray *known_vanished_cases(const Known *known, const char *root);
