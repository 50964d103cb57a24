/* Buffers and images on the device, each buffer between two guard zones. */
#pragma once

#include "worker/execution.h"

typedef struct {
    const Memory *memory;
    guint8 *host; /* guard zone, contents, guard zone: first as uploaded, then as read back */
    gsize guard;
    guint salt;
    cl_mem whole;  /* with the guard zones, or under an image1d_buffer; else NULL */
    cl_mem object; /* what a kernel is given */
} Allocation;

/* Creates it on first use. NULL when the case cannot go on. */
Allocation *allocation_get(Execution *execution, const Memory *memory);
void allocation_free(void *allocation);
/* A sub-buffer, for the caller to release; NULL when the case cannot go on. */
cl_mem allocation_slice(Execution *execution, const Allocation *allocation, gsize first,
                        gsize count);
/* Reads it back, and fails the case if a guard zone was written. False when it cannot be read. */
bool allocation_read(Execution *execution, Allocation *allocation);
/* NULL, or the reason to skip a plan that needs an image format which the device lacks. */
char *allocation_unsupported_format(const Session *session, const Plan *plan);

static inline guint8 *allocation_contents(const Allocation *allocation)
{
    return allocation->host + allocation->guard;
}
