#include "parallel/ring.h"

/* The branch is uniform, the trip count is not, and neither path has another barrier. */
kernel void skipped_loop_after(global const int *in, global int *out, int idle)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    ring[me] = in[id];
    int sum = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (group != idle) {
        for (int k = me; k < n; k += 3)
            sum += ring[k];
    }
    out[id] = sum;
}
