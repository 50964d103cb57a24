/* Each new value depends on the old value of another, and one lags a trip behind. */
kernel void live_swapped(global const int *in, global int4 *out, int trips)
{
    int id = get_global_id(0), me = get_local_id(0);
    int a = in[id], b = -me, c = 7, lagging = 0, counter = me;
    for (int trip = 0; trip < trips; trip++) {
        int old_a = a;
        a = b;
        b = c;
        c = old_a;
        lagging = counter++;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[id] = (int4)(a, b, c, lagging);
}
