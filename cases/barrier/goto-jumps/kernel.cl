#include "parallel/ring.h"

/* A backward goto forms the loop; group 1 leaves it early by a forward one. */
kernel void goto_jumps(global const int *in, global int *out, global long *trail, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    int value = in[id], trip = 0;
again:
    visit(&trail[id], 1);
    if (group == 1 && trip == 1)
        goto done;
    value = pass(ring, value);
    if (++trip < trips)
        goto again;
    visit(&trail[id], 2);
    barrier(CLK_LOCAL_MEM_FENCE);
done:
    visit(&trail[id], 3);
    out[id] = value;
}
