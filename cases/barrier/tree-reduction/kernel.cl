#include "parallel/ring.h"

/* Fewer items work on each trip, but all reach the barrier. */
kernel void tree_reduction(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    ring[me] = in[id];
    for (int live = n; live > 1; live = (live + 1) / 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < live / 2)
            ring[me] += ring[me + (live + 1) / 2];
    }
    if (me == 0)
        out[id] = ring[0];
}
