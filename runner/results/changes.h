/* What differs between two runs. */
#pragma once

#include "results/run.h"

typedef enum {
    CHANGE_REGRESSION,
    CHANGE_FIX,
    CHANGE_VARYING, /* within what a flake or a known failure that varies had shown */
    CHANGE_BROKEN,  /* either result is an error */
    CHANGE_NEW,     /* absent before, or skipped before and passing now */
    CHANGE_MISSING,
    CHANGE_NONE,
    CHANGE_KIND_COUNT,
} ChangeKind;

typedef struct {
    const Result *old, *new; /* either may be NULL */
    const Result *latest;    /* `new`, else `old` */
} Change;

typedef struct {
    GArray *of_kind[CHANGE_KIND_COUNT]; /* of Change */
    guint compared;                     /* results that both runs have, and not both skipped */
} Changes;

/* `pairs` is as pairing_find() gives it. Devices outside it are left out. */
Changes changes_find(const Run *old, const Run *new, GHashTable *pairs);
void changes_clear(Changes *changes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changes, changes_clear)
