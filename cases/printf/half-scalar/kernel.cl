#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void print(global const half *h)
{
    printf("%.2f %e %d\n", h[0], h[1], 3);
}
