kernel void k(global const float *in, global float *out)
{
    float whole;
    *out = modf(*in, &whole);
}
