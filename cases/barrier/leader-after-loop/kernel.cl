#include "parallel/ring.h"

/* The loop may run no trips, and the branch after it is the last thing in the kernel. */
kernel void leader_after_loop(global const int *in, global int *out, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), group = get_group_id(0);
    int value = in[id];
    for (int trip = 0; trip < trips * group; trip++)
        value = pass(ring, value);
    if (me == 0)
        out[id] += value;
}
