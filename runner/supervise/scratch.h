/* The one temporary directory of a run. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *path;
    int lock;
} Scratch;

/* TMPDIR, as a rule. */
const char *scratch_parent(void);
/* Also removes those of earlier runs that were killed. */
bool scratch_create(Scratch *scratch, GError **error);
void scratch_remove(Scratch *scratch);
