#include "parallel/ring.h"

/* The branches hold different numbers of barriers and share the code after them. */
kernel void if_else(global const int *in, global int *out, global long *trail, int chosen)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    int value = in[id];
    visit(&trail[id], 1);
    if (group == chosen) {
        value = pass(ring, value);
        visit(&trail[id], 2);
    } else {
        ring[me] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        value = -ring[n - 1 - me];
        visit(&trail[id], 3);
    }
    visit(&trail[id], 4);
    out[id] = value;
}
