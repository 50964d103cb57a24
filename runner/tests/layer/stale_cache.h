/* A program cache with the classic flaw: its key is the source and options, but not the headers. */
#pragma once

#include <CL/cl_icd.h>

/* Call after building `program`. Returns what was first built from the same `text`, to use in its
 * place, or NULL. It remembers within a context, or if `on_disk` in the driver's cache directory.
 */
cl_program stale_cache_swap(const cl_icd_dispatch *driver, cl_program program, const char *text,
                            int on_disk);
