/* Finds drivers where the ICD loaders would, without loading any. */
#pragma once

#include "base/json.h"

typedef struct {
    char *source;   /* the .icd file or library that names it */
    char *library;  /* NULL when `source` cannot be read */
    bool named;     /* by --driver */
    char *problem;  /* why it cannot be used, or NULL */
    json_t *report; /* what its first worker said on loading; NULL before that */
} Driver;

/* Of Driver: those in `named`, or if that is NULL the system's. */
GPtrArray *drivers_find(char **named);
