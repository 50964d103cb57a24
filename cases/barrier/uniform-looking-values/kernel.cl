/* Every value assigned is the same in all items; only the control flow is not. */
kernel void uniform_looking_values(global const int *in, global int4 *out, int limit)
{
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    int flag = 1, hit = -1, trips = 0;
    if (me % 3 == 1)
        flag = 2;
    for (int k = 0; k < limit; k++)
        if (k == 2 && me == n - 1)
            hit = k;
    while (trips * trips < in[id])
        trips++;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = (int4)(flag, hit, trips, limit);
}
