#include "parallel/ring.h"

/* The kernel has three exits, and item 0 takes the first. */
kernel void return_after(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int value = pass(ring, in[id]);
    visit(&trail[id], 1);
    if (me % 3 == 0)
        return;
    visit(&trail[id], 2);
    if (me % 3 == 1) {
        out[id] = value;
        return;
    }
    for (int k = 0; k < me; k++)
        out[id] += value;
}
