#include "parallel/ring.h"

/* Some items skip the inner loop by a branch, some run it to its end and some break out. */
kernel void loop_divergent_inner(global const int *in, global int *out, int rounds, int limit)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int sum = 0;
    for (int round = 0; round < rounds; round++) {
        ring[me] = in[id] + round;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me % 4 != 1) {
            for (int k = 0; k < me; k++) {
                if (k == limit)
                    break;
                sum += ring[k];
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[id] = sum;
}
