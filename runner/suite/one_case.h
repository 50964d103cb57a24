/* The single case that `record` or `repro` is given. */
#pragma once

#include "suite/catalog.h"

/* A catalog of that one entry, read to `depth` and narrowed to `variants` unless they are NULL.
 * NULL, with a problem, for no case, several, or a broken one. */
GPtrArray *one_case_load(const char *path, char **variants, PlanDepth depth, char **problem);
/* Of the entry's variants, a line each. */
char *one_case_variant_names(const Entry *entry);
