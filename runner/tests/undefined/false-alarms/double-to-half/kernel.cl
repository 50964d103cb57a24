kernel void k(global const double16 *in, global half *out)
{
    vstore_half16(*in, 0, out);
}
