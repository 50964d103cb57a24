#include "parallel/ring.h"

/* Double buffering needs only one barrier a trip. */
kernel void loop_alternating_branches(global const int *in, global int *out, int trips)
{
    local int ring[MAX_GROUP];
    local int other[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    int value = in[id];
    for (int trip = 0; trip < trips; trip++) {
        if (trip & 1) {
            other[me] = value;
            barrier(CLK_LOCAL_MEM_FENCE);
            value = other[(me + 2) % n] + 1000;
        } else {
            ring[me] = value;
            barrier(CLK_LOCAL_MEM_FENCE);
            value = ring[(me + 1) % n] + 100;
        }
    }
    out[id] = value;
}
