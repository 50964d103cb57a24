/* Compares what kernels printed with the golden text. */
#pragma once

#include "compare/difference.h"

/* The output of one launch. */
typedef struct {
    char *text;     /* made printable, so a NUL from the driver cannot cut it short */
    bool any_order; /* several work-items ran */
} Printed;

/* Returns whether they match. The places that differ are the golden's line numbers. */
bool compare_printed(const char *golden, const Printed *launches, guint launch_count,
                     Difference *difference);
