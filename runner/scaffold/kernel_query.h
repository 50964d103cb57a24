/* Asks a driver, through a worker, about the kernels and types of a source. */
#pragma once

#include "source/declarations.h"
#include "supervise/schedule.h"

typedef struct {
    Pool *pool;
    const GPtrArray *targets;
    Schedule schedule; /* its options let the source build from any directory */
    Arena *arena;
} KernelQuery;

/* The kernels, as worker/kernel_list.h describes them, from the first device that builds the file
 * and names their parameters; else NULL and the problem. Both live in the arena. */
const json_t *kernel_query_list(const KernelQuery *query, const char *path, const char **problem);

/* What the compiler makes of a type that is not spelt as one of OpenCL's own. */
typedef struct {
    const char *spelling;
    gsize size;          /* 0 when the compiler did not say */
    const Type *builtin; /* NULL unless it is one of those under another name */
} TypeFacts;

/* Fills in each of `facts` by building the source with a kernel added for it. */
void kernel_query_types(const KernelQuery *query, const char *source, const GPtrArray *facts);
