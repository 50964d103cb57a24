/* The least that a program must do to build, run and check one kernel. */
#undef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

enum { COUNT = 10 };

static const char *source =
    "kernel void add(global const float *a, global const float *b, global float *sum)\n"
    "{ size_t i = get_global_id(0); sum[i] = a[i] + b[i]; }\n";

int main(void)
{
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL))
        return 1;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "add", NULL);

    float values[COUNT] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, sums[COUNT] = {0};
    cl_mem buffers[3];
    for (cl_uint i = 0; i < 3; i++) {
        buffers[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, NULL);
        clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]);
    }
    const size_t global = COUNT;
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL);
    clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, sizeof sums, sums, 0, NULL, NULL);
    for (int i = 0; i < COUNT; i++)
        if (sums[i] != 2 * values[i])
            return 1;
    return 0;
}
