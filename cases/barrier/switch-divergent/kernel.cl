#include "parallel/ring.h"

/* All the cases meet at the barrier in pass. */
kernel void switch_divergent(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int value = pass(ring, in[id]);
    switch (me % 5) {
    case 0:
        visit(&trail[id], 1);
        /* falls through */
    case 1:
        visit(&trail[id], 2);
        break;
    case 3:
        value += 100;
        break;
    case 4:
        visit(&trail[id], 4);
    }
    out[id] = pass(ring, value);
}
