#include "parallel/ring.h"

__attribute__((noinline)) int pass_times(local int *ring, int value, int times)
{
    if (times == 0)
        return value;
    do
        value = pass(ring, value);
    while (--times);
    return value;
}

__attribute__((noinline)) int pass_twice(local int *ring, int value, int times)
{
    return pass_times(ring, pass_times(ring, value, times), times);
}

/* The functions ask not to be inlined, so a driver must follow the calls. */
kernel void call_nested(global const int *in, global int *out, int trips)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    int value = in[id];
    out[id] = pass_twice(ring, value, group) + 100 * pass_times(ring, value, trips);
}
