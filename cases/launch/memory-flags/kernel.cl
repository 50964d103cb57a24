kernel void combine(global const int *in, global int *both, global int *out)
{
    size_t i = get_global_id(0);
    both[i] += in[i];
    out[i] = -in[i];
}
