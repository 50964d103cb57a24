kernel void divide(global const int4 *in, global int4 *loaded_divisor)
{
    *loaded_divisor = in[0] / in[1];
}
