kernel void k(global const int *in, global int *out)
{
    *out = *in;
}
