kernel void keep(global int *in_array, global int *in_local, global int *in_struct)
{
    int i = get_global_id(0);
    local bool shared[4];
    bool own[4];
    struct { bool low; char between; bool high; } bits = {i & 1, 10, i & 2};
    for (int k = 0; k < 4; k++)
        own[k] = k * 256;
    shared[i] = i - 1;
    barrier(CLK_LOCAL_MEM_FENCE);

    in_array[i] = own[i];
    in_local[i] = shared[3 - i];
    in_struct[i] = bits.high * bits.between + bits.low;
}
