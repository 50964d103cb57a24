/* The text of a new case.yaml: small inputs, and a launch that fits what the kernel seems to do. */
#pragma once

#include "scaffold/parameters.h"

typedef struct {
    const char *source, *options; /* as the manifest is to have them */
    const char *text;             /* of the source and its headers, without comments */
    const Declarations *declarations;
    const GPtrArray *kernels; /* one gives a plain manifest; several, a step for each */
    Arena *arena;
} Draft;

char *draft_manifest(const Draft *draft);
