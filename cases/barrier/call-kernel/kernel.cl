#include "parallel/ring.h"

kernel void shift(global int *data, local int *ring)
{
    *data = pass(ring, *data);
}

/* The callee takes its local memory as an argument, which makes the call well defined. */
kernel void call_kernel(global const int *in, global int *out, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0);
    out[id] = in[id];
    for (int trip = 0; trip < trips; trip++)
        shift(&out[id], ring);
}
