#include "parallel/ring.h"

/* Group 0 returns in its third inner trip; group 1 runs all four. */
kernel void loop_return(global const int *in, global int *out, global long *trail, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    int value = in[id];
    for (int outer = 0; outer < trips; outer++) {
        for (int inner = 0; inner < trips; inner++) {
            value = pass(ring, value);
            visit(&trail[id], 1);
            if (outer == group + 1) {
                out[id] = -value;
                return;
            }
        }
        visit(&trail[id], 2);
    }
    out[id] = value;
}
