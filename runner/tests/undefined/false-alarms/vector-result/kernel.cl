kernel void k(global const float2 *in, global float2 *fraction, global float2 *whole)
{
    *fraction = modf(*in, whole);
}
