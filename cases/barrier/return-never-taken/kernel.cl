#include "parallel/ring.h"

/* Bounds checks make the barriers look divergent, though every item reaches them. */
kernel void return_never_taken(global const int *in, global int *out, global long *trail, int trips,
                               int limit)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    int value = in[id];
    for (int trip = 0; trip < trips; trip++) {
        if (value > limit) {
            visit(&trail[id], 9);
            return;
        }
        ring[me] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me >= limit)
            return;
        value = ring[(me + 1) % n];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        visit(&trail[id], 1);
    out[id] = value;
}
