#include "parallel/ring.h"

/* The condition runs once more than the body and the step. */
kernel void loop_header(global const int *in, global int *out, global long *trail, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0);
    int value = in[id];
    for (int trip = 0; value = pass(ring, value), trip < trips;
         barrier(CLK_LOCAL_MEM_FENCE), trip++)
        visit(&trail[id], 1 + trip);
    out[id] = value;
}
