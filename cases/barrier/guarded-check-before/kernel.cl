#include "parallel/ring.h"

/* One path to the barrier bypasses the check, so the items on it must not run the guarded code. */
kernel void guarded_check_before(global const int *in, global int *out, global long *trail,
                                 int limit)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    ring[me] = 0;
    if (me % 3 == 0) {
        if (in[id] > limit)
            return;
        ring[me] = in[id];
        visit(&trail[id], 1);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = ring[n - 1 - me];
}
