/* The kernels of a source in a manifest's terms: what kind each parameter is, and of what type. */
#pragma once

#include "plan/opencl_names.h"
#include "scaffold/kernel_query.h"

typedef enum { TAKES_VALUE, TAKES_BUFFER, TAKES_LOCAL, TAKES_IMAGE, TAKES_SAMPLER } Takes;

typedef struct {
    const char *name, *spelling; /* the latter of its type, as the driver gave it */
    Takes takes;
    const Type *type;
    bool is_guess; /* the type is a stand-in */
    bool is_const;
    const Named *image_kind;
    cl_kernel_arg_access_qualifier access;
} KernelArgument;

typedef struct {
    const char *name;
    gsize local[3]; /* the size that it requires, or zeros */
    GPtrArray *arguments;
} Kernel;

/* Of Kernel, from what kernel_query_list gave: all, or the one named `only`. NULL with a problem
 * when there is none, or one takes what no case can pass. */
GPtrArray *parameters_read(const KernelQuery *query, const json_t *kernels, const char *only,
                           const char **problem);
/* Gives each argument its type. `source` is the file's text. */
void parameters_resolve(const KernelQuery *query, const GPtrArray *kernels, const char *source,
                        const Declarations *declarations);
