#include "worker/launch.h"

#include "base/limits.h"
#include "compare/printed.h"
#include "protocol/capture.h"
#include "worker/allocation.h"
#include "worker/kernel.h"
#include "worker/verify.h"

#include <stdio.h>
#include <unistd.h>

static void release_kernel(void *kernel)
{
    clReleaseKernel(kernel);
}

static void release_memory(void *memory)
{
    clReleaseMemObject(memory);
}

static void release_sampler(void *sampler)
{
    clReleaseSampler(sampler);
}

static cl_mem memory_argument(Execution *execution, const Argument *argument, Arena *owner)
{
    const Allocation *allocation = allocation_get(execution, argument->memory);
    if (!allocation || argument->count == 0)
        return allocation ? allocation->object : NULL;
    return arena_adopt(owner,
                       allocation_slice(execution, allocation, argument->first, argument->count),
                       release_memory);
}

static cl_sampler sampler_argument(Execution *execution, const Argument *argument, Arena *owner)
{
    cl_int error;
    cl_sampler sampler =
        clCreateSampler(execution->session->context, argument->sampler.normalized,
                        argument->sampler.addressing, argument->sampler.filter, &error);
    return execution_call(execution, error, "clCreateSampler")
               ? arena_adopt(owner, sampler, release_sampler)
               : NULL;
}

static bool set_argument(Execution *execution, cl_kernel kernel, guint index, Arena *owner)
{
    const Argument *argument = execution->step->arguments->pdata[index];
    void *handle = NULL;
    const void *value = &handle;
    size_t size = sizeof handle;
    switch (argument->kind) {
    case ARGUMENT_VALUE:
        value = argument->value->bytes;
        size = argument->type->size;
        break;
    case ARGUMENT_LOCAL:
        value = NULL;
        size = argument->count * argument->type->size;
        break;
    case ARGUMENT_LOCAL_OR_NULL: /* a pointer to other memory takes no size but a handle's */
        if (!clSetKernelArg(kernel, index, argument->count * argument->type->size, NULL))
            return true;
        G_GNUC_FALLTHROUGH;
    case ARGUMENT_NULL:
        value = NULL;
        break;
    case ARGUMENT_MEMORY:
        handle = memory_argument(execution, argument, owner);
        break;
    case ARGUMENT_SAMPLER:
        handle = sampler_argument(execution, argument, owner);
        break;
    }
    if (value == &handle && !handle)
        return false;
    return execution_call(execution, clSetKernelArg(kernel, index, size, value), "clSetKernelArg");
}

static guint64 kernel_limit(const Execution *execution, cl_kernel kernel,
                            cl_kernel_work_group_info query, size_t size)
{
    guint64 value = 0;
    clGetKernelWorkGroupInfo(kernel, execution->session->device, query, size, &value, NULL);
    return value;
}

/* Asked only once a launch is refused, since some drivers run more than they promise. */
static char *beyond_kernel_limits(const Execution *execution, cl_kernel kernel)
{
    guint64 items = step_group_items(execution->step);
    guint64 most = kernel_limit(execution, kernel, CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t));
    if (most && items > most)
        return g_strdup_printf("needs work-groups of %" G_GUINT64_FORMAT
                               "; the device runs this kernel in at most %" G_GUINT64_FORMAT,
                               items, most);
    guint64 bytes = kernel_limit(execution, kernel, CL_KERNEL_LOCAL_MEM_SIZE, sizeof(cl_ulong));
    guint64 room = device_number(execution->session->description, "local_mem_size");
    if (room && bytes > room)
        return g_strdup_printf("needs local_mem_size of %" G_GUINT64_FORMAT
                               "; the device has %" G_GUINT64_FORMAT,
                               bytes, room);
    return NULL;
}

/* Any negative status is a failure, and need not be the error that has that number. */
static bool judge_completion(Execution *execution, cl_int status)
{
    if (status >= CL_COMPLETE || status == execution->step->error)
        return execution_call(execution, MIN(status, CL_SUCCESS), "execution");
    execution_fail(execution, "execution", "the kernel ended abnormally, with status %d", status);
    execution->tainted = true;
    return false;
}

static bool enqueue_and_finish(Execution *execution, cl_kernel kernel, Arena *owner)
{
    const Step *launch = execution->step;
    cl_command_queue queue = execution->session->queue;
    cl_event event = NULL;
    cl_int error = clEnqueueNDRangeKernel(
        queue, kernel, launch->dimensions, launch->has_offset ? launch->offset : NULL,
        launch->global, launch->local[0] ? launch->local : NULL, 0, NULL, &event);
    if (!launch->must_fail &&
        (error == CL_INVALID_WORK_GROUP_SIZE || error == CL_OUT_OF_RESOURCES)) {
        const char *reason = arena_take(owner, beyond_kernel_limits(execution, kernel));
        if (reason) {
            result_report(execution->result, STATUS_SKIP, NULL, "%s", reason);
            return false;
        }
    }
    if (!execution_call(execution, error, "clEnqueueNDRangeKernel"))
        return false;
    error = clFinish(queue);
    /* clFinish may succeed although the command did not. */
    cl_int status = CL_COMPLETE;
    if (event) {
        clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
        clReleaseEvent(event);
    }
    return execution_call(execution, error, "clFinish") && judge_completion(execution, status);
}

static GString *take_stdout(void)
{
    fflush(stdout);
    clearerr(stdout);
    return capture_take(STDOUT_FILENO);
}

static bool keep_printed(Execution *execution)
{
    g_autoptr(GString) text = take_stdout();
    execution->printed_bytes += text->len;
    if (execution->printed_bytes > LIMIT_CAPTURE_BYTES) {
        execution_fail(execution, "stdout", "the kernels printed more than the limit of %d MiB",
                       (int)(LIMIT_CAPTURE_BYTES / MIB));
        return false;
    }
    Printed printed = {arena_take(execution->arena, text_printable(text->str, (gssize)text->len)),
                       step_work_items(execution->step) > 1};
    g_array_append_val(execution->printed, printed);
    return true;
}

static bool run_kernel(Execution *execution, const Program *program, Arena *owner)
{
    cl_kernel kernel = arena_adopt(owner, kernel_create(execution, program), release_kernel);
    if (!kernel)
        return false;
    for (guint i = 0; i < execution->step->arguments->len; i++)
        if (!set_argument(execution, kernel, i, owner))
            return false;
    g_autoptr(GString) chatter = take_stdout(); /* the driver's, not a kernel's */
    result_add_log(execution->result, chatter->str);
    return enqueue_and_finish(execution, kernel, owner) && keep_printed(execution);
}

bool launch_run_step(Execution *execution)
{
    const Program *program =
        g_hash_table_lookup(execution->programs, execution->step->programs->pdata[0]);
    g_autoptr(Arena) owner = arena_new(); /* of the objects that this launch alone needs */
    execution_enter_phase("launch");
    bool going = run_kernel(execution, program, owner) ? verify_memory(execution, program)
                                                       : execution->refused;
    execution_enter_phase("release");
    return going;
}
