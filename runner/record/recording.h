/* Runs a case twice on every device, and sorts what comes out by the golden that it is for. */
#pragma once

#include "record/sample.h"
#include "supervise/schedule.h"

typedef struct {
    const char *path;
    bool is_printed;
    bool is_input;      /* the case also reads that file as a source or as data */
    GPtrArray *samples; /* empty when every device skips the variants that use it */
} Golden;

typedef struct {
    GPtrArray *goldens;
    GPtrArray *remarks; /* of Result: each that did not pass */
    guint passed;       /* variants on devices */
} Recording;

/* `catalog` holds the one case. The recording lives in `arena`. NULL after diagnostics, or when the
 * pool is interrupted. */
Recording *recording_make(Pool *pool, const GPtrArray *catalog, const GPtrArray *targets,
                          Schedule schedule, Arena *arena, Diagnostics *diagnostics);
