#include "parallel/ring.h"

/* Group 0 skips the loop, group 1 runs it once and group 2 twice. */
kernel void loop_zero_trips(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    int value = in[id];
    visit(&trail[id], 1);
    for (int trip = 0; trip < group; trip++) {
        visit(&trail[id], 2);
        value = pass(ring, value);
        visit(&trail[id], 3);
    }
    visit(&trail[id], 4);
    out[id] = value;
}
