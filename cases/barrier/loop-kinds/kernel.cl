#include "parallel/ring.h"

/* The exit of each loop is the entry of the next. */
kernel void loop_kinds(global const int *in, global int *out, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0);
    int value = in[id];
    for (int trip = 0; trip < trips; trip++)
        value = pass(ring, value) + 100;
    int left = trips;
    while (left--)
        value = pass(ring, value) + 1000;
    do
        value = pass(ring, value) + 10000;
    while (++left < trips);
    out[id] = value;
}
