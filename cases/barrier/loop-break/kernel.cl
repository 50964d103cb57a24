#include "parallel/ring.h"

/* The loop has two exits. Group 0 leaves by the break and group 1 by the condition. */
kernel void loop_break(global const int *in, global int *out, global long *trail, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    int value = in[id];
    for (int trip = 0; trip < trips; trip++) {
        ring[me] = value;
        visit(&trail[id], 1);
        barrier(CLK_LOCAL_MEM_FENCE);
        value = ring[(me + 1) % n];
        if (trip == 1 + 5 * group)
            break;
        barrier(CLK_LOCAL_MEM_FENCE);
        visit(&trail[id], 2);
    }
    visit(&trail[id], 3);
    out[id] = value;
}
