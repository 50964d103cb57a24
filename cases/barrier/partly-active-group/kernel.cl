/* Inside the guards are bounds checks that would return, and that no item fails. */
kernel void partly_active_group(global const int *in, global int *out, int active, int limit)
{
    local int found;
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    if (me < active) {
        if (me == 0)
            found = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < active) {
        if (id >= limit) {
            out[0] = -2;
            return;
        }
        if (me == min(active, n) - 1)
            found = in[id];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < active) {
        if (id >= limit) {
            out[0] = -3;
            return;
        }
        out[id] = found;
    }
}
