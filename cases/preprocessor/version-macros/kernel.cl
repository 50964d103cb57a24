kernel void report(global int *language, global int *constants)
{
    *language = __OPENCL_C_VERSION__;
    *constants++ = CL_VERSION_1_0;
    *constants++ = CL_VERSION_1_1;
    *constants++ = CL_VERSION_1_2;
    *constants++ = __OPENCL_VERSION__ >= 120;
}
