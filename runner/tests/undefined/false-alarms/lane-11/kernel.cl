kernel void k(global const int16 *in, global int2 *out)
{
    *out = in->sab;
}
