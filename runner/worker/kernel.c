#include "worker/kernel.h"

#include "base/limits.h"
#include "worker/signature.h"

/* Separated by semicolons; NULL when the driver does not say. */
static const char *kernel_names(Execution *execution, const Program *program)
{
    size_t size = 0;
    if (clGetProgramInfo(program->handle, CL_PROGRAM_KERNEL_NAMES, 0, NULL, &size) || size > GIB)
        return NULL;
    char *names = arena_alloc(execution->arena, char, size + 1);
    if (size && clGetProgramInfo(program->handle, CL_PROGRAM_KERNEL_NAMES, size, names, NULL))
        return NULL;
    return names;
}

static bool source_mentions(const Program *program, const char *word)
{
    for (guint i = 0; i < program->sources->len; i++)
        if (text_has_word(((const Source *)program->sources->pdata[i])->text, word))
            return true;
    return false;
}

static void report_kernels(Execution *execution, const char *problem, const char *names)
{
    Position where = execution->step->where;
    execution_error(execution, "%s:%u:%u: %s; the program's kernels are: %s", where.file,
                    where.line, where.column, problem, *names ? names : "none");
}

static const char *only_kernel(Execution *execution, const Program *program)
{
    const char *names = kernel_names(execution, program);
    if (!names)
        execution_fail(execution, "clGetProgramInfo", "the driver does not list the kernels");
    else if (!*names || strchr(names, ';'))
        report_kernels(execution, "'kernel' must name the one to launch", names);
    else
        return names;
    return NULL;
}

/* A name that neither the driver nor the source knows is the case's mistake. */
static bool is_misspelt(Execution *execution, const Program *program, const char *name)
{
    const char *names = kernel_names(execution, program);
    if (!names || text_has_word(names, name) || source_mentions(program, name))
        return false;
    report_kernels(execution, arena_printf(execution->arena, "there is no kernel '%s'", name),
                   names);
    return true;
}

static bool agrees_with_signature(Execution *execution, cl_kernel kernel, const char *name)
{
    g_autoptr(GArray) parameters = signature_query(kernel);
    g_autofree char *contradiction =
        parameters ? signature_contradiction(parameters, name, execution->step) : NULL;
    return !contradiction || execution_error(execution, "%s", contradiction);
}

cl_kernel kernel_create(Execution *execution, const Program *program)
{
    const Step *launch = execution->step;
    const char *name = launch->kernel ? launch->kernel : only_kernel(execution, program);
    if (!name)
        return NULL;
    cl_int error;
    cl_kernel kernel = clCreateKernel(program->handle, name, &error);
    if (error == CL_INVALID_KERNEL_NAME && !launch->must_fail &&
        is_misspelt(execution, program, name))
        return NULL;
    if (!execution_call(execution, error, "clCreateKernel"))
        return NULL;
    if (launch->must_fail || agrees_with_signature(execution, kernel, name))
        return kernel;
    clReleaseKernel(kernel);
    return NULL;
}
