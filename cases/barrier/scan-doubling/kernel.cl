#include "parallel/ring.h"

/* The addend is loaded under a divergent condition and used after a barrier. */
kernel void scan_doubling(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    ring[me] = in[id];
    for (int stride = 1; stride < n; stride *= 2) {
        int addend = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me >= stride)
            addend = ring[me - stride];
        barrier(CLK_LOCAL_MEM_FENCE);
        ring[me] += addend;
    }
    out[id] = ring[me];
}
