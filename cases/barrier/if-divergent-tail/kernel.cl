#include "parallel/ring.h"

/* Item 0 and the others go different ways, so the path of item 0 says nothing about theirs. */
kernel void if_divergent_tail(global const int *in, global int *out, global long *trail, int idle)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    if (group != idle) {
        ring[me] = in[id];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me == 0)
            out[id] = ring[n - 1];
        else
            visit(&trail[id], 1);
    }
    visit(&trail[id], 2);
}
