#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void print(void)
{
    printf(".2v2hf: [%.2v2hf]\n", (half2)(1.5f, -0.25f));
    printf("v4hg: [%v4hg]\n", (half4)(1.0f, 2.0f, 0.5f, 65504.0f));
}
