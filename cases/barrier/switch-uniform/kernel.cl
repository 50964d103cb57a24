#include "parallel/ring.h"

/* Each group enters at another label. */
kernel void switch_uniform(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    int value = in[id];
    switch (group) {
    case 0:
        value = pass(ring, value);
        visit(&trail[id], 1);
        /* falls through */
    case 1:
        value = pass(ring, value);
        visit(&trail[id], 2);
        break;
    case 2:
        visit(&trail[id], 3);
        break;
    default:
        barrier(CLK_LOCAL_MEM_FENCE);
        visit(&trail[id], 4);
    }
    out[id] = value;
}
