#include "worker/kernel_list.h"

#include "worker/program.h"
#include "worker/signature.h"

static json_t *describe_parameters(cl_kernel kernel)
{
    g_autoptr(GArray) parameters = signature_query(kernel);
    json_t *list = parameters ? json_array() : json_null();
    for (guint i = 0; parameters && i < parameters->len; i++) {
        const KernelParameter *parameter = &g_array_index(parameters, KernelParameter, i);
        cl_kernel_arg_access_qualifier access = CL_KERNEL_ARG_ACCESS_NONE;
        cl_kernel_arg_type_qualifier qualifiers = CL_KERNEL_ARG_TYPE_NONE;
        clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access, NULL);
        clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof qualifiers, &qualifiers,
                           NULL);
        json_array_append_new(list, json_pack("{s:o, s:o, s:i, s:i, s:i}", "name",
                                              json_text(parameter->name), "type",
                                              json_text(parameter->type), "space", parameter->space,
                                              "access", access, "qualifiers", (int)qualifiers));
    }
    return list;
}

static json_t *describe_kernel(cl_kernel kernel, cl_device_id device)
{
    char name[1024] = "";
    size_t local[3] = {0};
    clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name - 1, name, NULL);
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof local, local,
                             NULL);
    return json_pack("{s:o, s:[I, I, I], s:o}", "name", json_text(name), "local",
                     (json_int_t)local[0], (json_int_t)local[1], (json_int_t)local[2], "parameters",
                     describe_parameters(kernel));
}

void kernel_list_report(Execution *execution)
{
    const Program *program = g_hash_table_lookup(execution->programs, execution->step);
    cl_uint count = 0;
    cl_int error = clCreateKernelsInProgram(program->handle, 0, NULL, &count);
    g_autofree cl_kernel *kernels = g_new0(cl_kernel, count);
    if (!error && count)
        error = clCreateKernelsInProgram(program->handle, count, kernels, NULL);
    if (!execution_call(execution, error, "clCreateKernelsInProgram"))
        return;
    json_t *list = json_array();
    for (cl_uint i = 0; i < count; i++) {
        json_array_append_new(list, describe_kernel(kernels[i], execution->session->device));
        clReleaseKernel(kernels[i]);
    }
    result_set_detail(execution->result, "kernels", list);
}
