/* Indices known only at run time keep the array in memory. */
kernel void live_array(global const int *in, global int2 *out, int trips)
{
    int id = get_global_id(0), me = get_local_id(0);
    int kept[5] = {10, 20, 30, 40, 50};
    for (int trip = 0; trip < trips; trip++) {
        kept[(me + trip) % 5] += in[id];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[id] = (int2)(kept[(me + 1) % 5], kept[(me + trips) % 5]);
}
