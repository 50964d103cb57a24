#include "parallel/ring.h"

/* Items read both neighbours, so no serial order of the items gives the right answer. */
kernel void neighbours(global const int *in, global int4 *out, global int *shared,
                       local int *dynamic)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    ring[me] = in[id];
    dynamic[me] = 2 * in[id];
    shared[id] = 3 * in[id];
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    int next = (me + 1) % n, previous = (me + n - 1) % n;
    out[id] = (int4)(ring[next], dynamic[previous], shared[id - me + next],
                     shared[id - me + previous]);
}
