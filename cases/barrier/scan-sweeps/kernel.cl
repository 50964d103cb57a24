#include "parallel/ring.h"

/* The group size is a power of two. */
kernel void scan_sweeps(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    int stride = 1;
    ring[me] = in[id];
    for (; stride < n; stride *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if ((me + 1) % (2 * stride) == 0)
            ring[me] += ring[me - stride];
    }
    if (me == n - 1)
        ring[me] = 0;
    while (stride /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if ((me + 1) % (2 * stride) == 0) {
            int left = ring[me - stride];
            ring[me - stride] = ring[me];
            ring[me] += left;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = ring[me];
}
