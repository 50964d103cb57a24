#include "parallel/ring.h"

/* Half of the items do the exchanges of each stage, and only where the pair is out of order. */
kernel void bitonic_sort(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    ring[me] = in[id] * 37 % 101;
    for (int run = 2; run <= n; run *= 2) {
        for (int gap = run / 2; gap > 0; gap /= 2) {
            barrier(CLK_LOCAL_MEM_FENCE);
            int partner = me ^ gap;
            if (partner > me && (ring[me] > ring[partner]) == ((me & run) == 0)) {
                int held = ring[me];
                ring[me] = ring[partner];
                ring[partner] = held;
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = ring[me];
}
