#include "parallel/ring.h"

/* A divergent branch ends where the branch with the barrier begins. */
kernel void if_divergent_before(global const int *in, global int *out, global long *trail, int idle)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), group = get_group_id(0);
    int value = in[id];
    if (me & 1) {
        visit(&trail[id], 1);
        value = -value;
    }
    if (group != idle)
        value = pass(ring, value);
    if (me & 2)
        visit(&trail[id], 2);
    out[id] = value;
}
