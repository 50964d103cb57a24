#ifdef WITH_LAUNCH
static cl_kernel kernel;

#ifdef WITH_ONLY_KERNEL
static const char *only_kernel(cl_program program)
{
    static char name[1024];
    check(clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof name, name, NULL),
          "clGetProgramInfo");
    return name;
}

#endif
static void create_kernel(cl_program program, const char *name)
{
    cl_int error;
    kernel = clCreateKernel(program, name, &error);
    check(error, "clCreateKernel");
}

#ifdef WITH_ARGUMENTS
static void set_argument(cl_uint index, size_t size, const void *value)
{
    check(clSetKernelArg(kernel, index, size, value), "clSetKernelArg");
}

#endif
#ifdef WITH_MEMORY
static void set_memory(cl_uint index, cl_mem memory)
{
    set_argument(index, sizeof memory, &memory);
}

#endif
#ifdef WITH_SAMPLERS
static void set_sampler(cl_uint index, cl_bool normalized, cl_addressing_mode addressing,
                        cl_filter_mode filter)
{
    cl_int error;
    cl_sampler sampler = clCreateSampler(context, normalized, addressing, filter, &error);
    check(error, "clCreateSampler");
    set_argument(index, sizeof sampler, &sampler);
}

#endif
#ifdef WITH_LOCAL_SIZE
static bool kernel_takes_group(cl_uint dimensions, const size_t *local)
{
    size_t most = 0, items = 1;
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
    for (cl_uint i = 0; local && i < dimensions; i++)
        items *= local[i];
    return !most || items <= most;
}

#endif
static void launch(cl_uint dimensions, const size_t *offset, const size_t *global,
                   const size_t *local)
{
#ifdef WITH_PRINTF
    begin_capture();
#endif
    cl_event event = NULL;
    cl_int error =
        clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, 0, NULL, &event);
    cl_int finish_error = error ? CL_SUCCESS : clFinish(queue), status = CL_COMPLETE;
#ifdef WITH_PRINTF
    size_t items = 1;
    for (cl_uint i = 0; i < dimensions; i++)
        items *= global[i];
    end_capture(items > 1);
#endif
#ifdef WITH_LOCAL_SIZE
    bool is_too_large = error == CL_INVALID_WORK_GROUP_SIZE || error == CL_OUT_OF_RESOURCES;
#ifdef WITH_REFUSALS
    is_too_large &= wanted_error == CL_SUCCESS;
#endif
    require(!is_too_large || kernel_takes_group(dimensions, local), "larger work-groups");
#endif
    check(error, "clEnqueueNDRangeKernel");
    check(finish_error, "clFinish");
    clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
    check(status < 0 ? status : CL_SUCCESS, "the kernel's execution");
    clReleaseEvent(event);
    clReleaseKernel(kernel);
}

#endif
