#include "parallel/ring.h"

/* The loop is the first thing in the kernel, and some items run no trips of it. */
kernel void strided_then_reduce(global int2 *out, global const int *data, uint count)
{
    local int ring[MAX_GROUP];
    local int highs[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), group = get_group_id(0);
    int low = INT_MAX, high = INT_MIN;
    for (uint i = get_local_id(0); i < count; i += get_local_size(0)) {
        low = min(low, data[i] + group);
        high = max(high, data[i] + group);
    }
    ring[me] = low;
    highs[me] = high;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint gap = 1; gap < get_local_size(0); gap *= 2) {
        if (get_local_id(0) % (2 * gap) == 0 && get_local_id(0) + gap < get_local_size(0)) {
            ring[me] = min(ring[me], ring[me + gap]);
            highs[me] = max(highs[me], highs[me + gap]);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (get_local_id(0) == 0)
        out[id] = (int2)(ring[0], highs[0]);
}
