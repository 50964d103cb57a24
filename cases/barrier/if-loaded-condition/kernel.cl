#include "parallel/ring.h"

/* The condition looks divergent to a compiler but is the same throughout a group. */
kernel void if_loaded_condition(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), n = get_local_size(0);
    int value = in[id];
    if ((value - 1) / n == 1) {
        visit(&trail[id], 1);
        value = pass(ring, value);
    }
    visit(&trail[id], 2);
    out[id] = value;
}
