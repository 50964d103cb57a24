/* The addresses look the same for all items; only some of the contents differ. */
kernel void live_array_uniform_index(global int *out, int count, int slot)
{
    int id = get_global_id(0), me = get_local_id(0);
    int kept[8];
    for (int k = 0; k < count; k++)
        kept[k] = k;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me & 1)
        kept[slot] = 100;
    barrier(CLK_LOCAL_MEM_FENCE);
    kept[slot + 1] += 10;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = kept[slot] + kept[count - 3];
}
