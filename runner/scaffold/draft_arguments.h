/* The `args` of one kernel in a new manifest. */
#pragma once

#include "scaffold/parameters.h"

typedef struct {
    const Kernel *kernel;
    const char *body;   /* the kernel's, without comments */
    const char *prefix; /* of the arguments' names, which name their goldens too */
    guint dimensions;
    gsize global[3], local[3]; /* padded with 1; local[0] is 0 when the driver chooses */
    gsize elements;            /* of each buffer */
} DraftLaunch;

/* A line for each argument, after `indent`. */
void draft_arguments(GString *yaml, const DraftLaunch *launch, const char *indent, Arena *arena);
/* One number, or a list. */
const char *draft_sizes(const gsize *sizes, guint count, Arena *arena);
