/* A new case directory: a kernel, the headers that it needs, and a manifest. */
#pragma once

#include "scaffold/kernel_query.h"
#include "source/includes.h"

typedef struct {
    const char *directory; /* absolute, like every path here */
    const char *fixtures;  /* that the new case will see, or NULL */
    Included source;
    const char *options; /* the user's, without their -I */
    Includes includes;
    Arena *arena;
} Scaffold;

/* Reads the source and its headers. False after diagnostics, as when the case exists already. */
bool scaffold_begin(Scaffold *scaffold, const char *directory, const char *source,
                    const char *options, Arena *arena, Diagnostics *diagnostics);
/* Options under which the source builds in any directory. */
const char *scaffold_query_options(const Scaffold *scaffold);
/* Writes every file, or none if one is in the way; `kernel` is NULL for all. Returns NULL, or the
 * problem. Says what it wrote on standard output. */
const char *scaffold_write(const Scaffold *scaffold, const KernelQuery *query, const char *kernel);
