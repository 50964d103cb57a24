kernel void sample(constant int *table, global int *out)
{
    size_t i = get_global_id(0);
    out[i] = table[252 * i + 251];
}
