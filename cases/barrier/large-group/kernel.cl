/* The sum is 32 * id + (0 + 1 + ... + 31), plus the id that the mirror item hands back. */
kernel void large_group(global int *out, local int *ring, int count)
{
    int id = get_global_id(0), me = get_local_id(0), mirror = get_local_size(0) - 1 - me;
    int kept[32];
    for (int k = 0; k < count; k++)
        kept[(k + me) % count] = id + k;
    ring[mirror] = id - me + mirror;
    barrier(CLK_LOCAL_MEM_FENCE);
    int sum = ring[me];
    for (int k = 0; k < count; k++)
        sum += kept[k];
    out[id] = sum;
}
