#include "worker/allocation.h"

#include "base/limits.h"
#include "compare/poison.h"
#include "plan/fit.h"

#include <sys/mman.h>

static gsize total_bytes(const Allocation *allocation)
{
    return memory_bytes(allocation->memory) + 2 * allocation->guard;
}

static guint8 *guard_zone(const Allocation *allocation, bool after)
{
    return after ? allocation_contents(allocation) + memory_bytes(allocation->memory)
                 : allocation->host;
}

static bool fill_host_copy(Execution *execution, Allocation *allocation)
{
    const Memory *memory = allocation->memory;
    gsize size = total_bytes(allocation);
    bool is_large = size >= 4 * MIB;
    if (posix_memalign((void **)&allocation->host, is_large ? 2 * MIB : 4 * KIB, size) != 0)
        return execution_error(execution, "the host has no %zu bytes for '%s'", size, memory->name);
    if (is_large) /* page faults would cost more than the copying */
        madvise(allocation->host, size, MADV_HUGEPAGE);
    if (memory->initial)
        values_copy_to(memory->initial, allocation_contents(allocation));
    else if (execution->order->recording)
        memset(allocation_contents(allocation), execution->order->recording, memory_bytes(memory));
    else
        poison_fill(memory, allocation_contents(allocation));
    for (guint after = 0; after < 2; after++)
        guard_fill(guard_zone(allocation, after), allocation->guard, allocation->salt + after);
    return true;
}

static cl_mem create_buffer(Execution *execution, const Allocation *allocation)
{
    const Memory *memory = allocation->memory;
    cl_int error;
    cl_mem buffer = clCreateBuffer(execution->session->context, memory->access | memory->host,
                                   total_bytes(allocation), allocation->host, &error);
    return execution_call(execution, error, "clCreateBuffer") ? buffer : NULL;
}

cl_mem allocation_slice(Execution *execution, const Allocation *allocation, gsize first,
                        gsize count)
{
    gsize size = allocation->memory->type->size;
    cl_buffer_region region = {allocation->guard + first * size, count * size};
    cl_int error;
    cl_mem slice = clCreateSubBuffer(allocation->whole ? allocation->whole : allocation->object,
                                     allocation->memory->access, CL_BUFFER_CREATE_TYPE_REGION,
                                     &region, &error);
    return execution_call(execution, error, "clCreateSubBuffer") ? slice : NULL;
}

static cl_mem create_image(Execution *execution, const Allocation *allocation)
{
    const Memory *image = allocation->memory;
    cl_mem_object_type kind = image->image_kind;
    bool has_layers = kind == CL_MEM_OBJECT_IMAGE1D_ARRAY || kind == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    guint rank = opencl_image_rank(kind), axes = rank - has_layers;
    cl_image_desc description = {
        .image_type = kind,
        .image_width = image->size[0],
        .image_height = axes > 1 ? image->size[1] : 0,
        .image_depth = axes > 2 ? image->size[2] : 0,
        .image_array_size = has_layers ? image->size[rank - 1] : 0,
    };
    description.buffer = allocation->whole;
    cl_int error;
    cl_mem object = clCreateImage(
        execution->session->context, image->access | (allocation->whole ? 0 : image->host),
        &image->format, &description, allocation->whole ? NULL : allocation->host, &error);
    return execution_call(execution, error, "clCreateImage") ? object : NULL;
}

static cl_mem create_object(Execution *execution, Allocation *allocation)
{
    const Memory *memory = allocation->memory;
    if (allocation->guard || memory->image_kind == CL_MEM_OBJECT_IMAGE1D_BUFFER) {
        allocation->whole = create_buffer(execution, allocation);
        if (!allocation->whole)
            return NULL;
    }
    if (memory->image_kind)
        return create_image(execution, allocation);
    return allocation->whole ? allocation_slice(execution, allocation, 0, memory->count)
                             : create_buffer(execution, allocation);
}

Allocation *allocation_get(Execution *execution, const Memory *memory)
{
    Allocation *allocation = g_hash_table_lookup(execution->allocations, memory);
    if (!allocation) {
        allocation = g_new(Allocation, 1);
        *allocation = (Allocation){
            .memory = memory,
            .guard = memory->image_kind ? 0 : device_guard_bytes(execution->session->description),
            .salt = 2 * g_hash_table_size(execution->allocations),
        };
        g_hash_table_insert(execution->allocations, (Memory *)memory, allocation);
        if (fill_host_copy(execution, allocation))
            allocation->object = create_object(execution, allocation);
    }
    return allocation->object ? allocation : NULL;
}

void allocation_free(void *data)
{
    Allocation *allocation = data;
    g_clear_pointer(&allocation->object, clReleaseMemObject);
    g_clear_pointer(&allocation->whole, clReleaseMemObject);
    free(allocation->host);
    g_free(allocation);
}

static void check_guard_zone(Execution *execution, const Allocation *allocation, bool after)
{
    gsize first, last;
    if (!guard_damaged(guard_zone(allocation, after), allocation->guard, allocation->salt + after,
                       &first, &last))
        return;
    const Memory *memory = allocation->memory;
    gsize size = memory->type->size;
    gssize index = after ? (gssize)(memory->count + first / size)
                         : -(gssize)((allocation->guard - last + size - 1) / size);
    g_autofree char *check = g_strconcat(memory->name, ".guard", NULL);
    execution_fail(execution, check,
                   "%s: written out of bounds, in the guard zone %s of the buffer: %zu bytes at "
                   "%s[%zd]",
                   memory->name, after ? "past the end" : "before the start", last - first + 1,
                   memory->name, index);
    execution->tainted = true; /* there may have been writes further out */
}

bool allocation_read(Execution *execution, Allocation *allocation)
{
    cl_command_queue queue = execution->session->queue;
    const Memory *memory = allocation->memory;
    if (memory->image_kind) {
        const size_t origin[3] = {0};
        return execution_call(execution,
                              clEnqueueReadImage(queue, allocation->object, CL_TRUE, origin,
                                                 memory->size, 0, 0, allocation->host, 0, NULL,
                                                 NULL),
                              "clEnqueueReadImage");
    }
    cl_int error =
        clEnqueueReadBuffer(queue, allocation->whole ? allocation->whole : allocation->object,
                            CL_TRUE, 0, total_bytes(allocation), allocation->host, 0, NULL, NULL);
    if (!execution_call(execution, error, "clEnqueueReadBuffer"))
        return false;
    check_guard_zone(execution, allocation, false);
    check_guard_zone(execution, allocation, true);
    return true;
}

/* A driver that cannot list its formats is left to fail the case when it makes the image. */
static bool lacks_format(const Session *session, const Memory *image)
{
    cl_image_format formats[1024];
    cl_uint count = 0;
    if (clGetSupportedImageFormats(session->context, image->access, image->image_kind,
                                   G_N_ELEMENTS(formats), formats, &count))
        return false;
    for (cl_uint i = 0; i < MIN(count, G_N_ELEMENTS(formats)); i++)
        if (memcmp(&formats[i], &image->format, sizeof *formats) == 0)
            return false;
    return true;
}

char *allocation_unsupported_format(const Session *session, const Plan *plan)
{
    for (guint s = 0; s < plan->steps->len; s++) {
        const GPtrArray *arguments = ((const Step *)plan->steps->pdata[s])->arguments;
        for (guint a = 0; a < arguments->len; a++) {
            const Memory *image = ((const Argument *)arguments->pdata[a])->memory;
            if (image && image->image_kind && lacks_format(session, image))
                return g_strdup_printf(
                    "needs the image format %s/%s for a %s %s",
                    named_name(opencl_channel_orders, image->format.image_channel_order),
                    named_name(opencl_channel_types, image->format.image_channel_data_type),
                    named_name(opencl_access_flags, (gint64)image->access),
                    named_name(opencl_image_kinds, image->image_kind));
        }
    }
    return NULL;
}
