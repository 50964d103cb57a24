/* The exit is uniform only at run time, and the flag must be loaded on every trip. */
kernel void loop_until_flag(global const int *in, global int *out, int last)
{
    local int done;
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    int trips = 0;
    if (me == 0)
        done = 0;
    for (;;) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me == n - 1 && trips == last + group)
            done = 1;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (done)
            break;
        trips++;
    }
    out[id] = 100 * trips + in[id];
}
