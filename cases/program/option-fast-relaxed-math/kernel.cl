kernel void relaxed(global const float *in, global int *macro, global float *sine,
                    global float *quotient)
{
    *macro = __FAST_RELAXED_MATH__;
    sine[0] = sin(in[0]);
    sine[1] = sin(in[1]);
    *quotient = in[0] / in[1];
}
