#include "parallel/ring.h"

/* After the last barrier, paths from inside and outside the branch meet at one join. */
kernel void reduction_in_branch(global const int *in, global int *out, global long *trail, int idle)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    int total = -1;
    if (group != idle) {
        ring[me] = in[id];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int gap = 1; gap < n; gap *= 2) {
            int left = 2 * gap * me;
            if (left < n)
                ring[left] += left + gap < n ? ring[left + gap] : 0;
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        if (me > 0) {
            total = ring[0];
            if (me & 1)
                visit(&trail[id], 1);
        }
    }
    out[id] = total;
}
