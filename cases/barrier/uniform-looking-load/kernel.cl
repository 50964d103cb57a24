/* The address is the same in all items, and the contents change twice. */
kernel void uniform_looking_load(global const int *in, global int4 *out)
{
    local int notice;
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    if (me == 0)
        notice = in[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    int first = notice;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == n - 1)
        notice = 100 * in[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    int second = notice;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == n / 2)
        notice = -1;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = (int4)(first, second, notice, first + me);
}
