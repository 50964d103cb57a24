kernel void k(global const int3 *in, global int8 *out)
{
    *out = (int8)(*in, 0, *in, 0);
}
