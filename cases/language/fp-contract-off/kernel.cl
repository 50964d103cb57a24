#pragma OPENCL FP_CONTRACT OFF

/* (1 + 2^-12)^2 is 1 + 2^-11 + 2^-24. Rounding drops the last term; a fused operation keeps it. */
kernel void multiply_add(global const float *in, global float *scalar, global float4 *vector)
{
    float a = in[0], c = in[1];
    *scalar = a * a + c;
    *vector = (float4)(a) * (float4)(a, a, -a, 0.0f) + (float4)(c, 0.0f, -c, c);
}
