kernel void running_sum(global const int *in, global int *out)
{
    int i = get_global_id(0), sum = 0;
    for (int k = 0; k <= i; k++)
        sum += in[k];
    out[i] = sum;
}

kernel void reverse_doubled(constant int *in, global int *out)
{
    size_t i = get_global_id(0);
    out[i] = 2 * in[get_global_size(0) - 1 - i];
}
