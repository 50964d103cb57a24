/* An optimiser that threads the repeated test would give each outcome a barrier of its own. */
kernel void repeated_guard(global const int *in, global int *out, int width, int height)
{
    int id = get_global_id(0), me = get_local_id(0), group = get_group_id(0);
    int sum;
    if (me < width && group < height)
        sum = in[id];
    for (int trip = 0; trip < 3; trip++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < width && group < height)
            for (int k = 0; k < width; k++)
                sum += 100;
    }
    if (me < width && group < height)
        out[id] = sum;
}
