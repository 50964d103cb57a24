#include "parallel/ring.h"

/* The id is asked for afresh on each path, so no earlier result can stand in for it. */
kernel void ids_after_barrier(global const int *in, global int *out)
{
    local int ring[MAX_GROUP];
    int group = get_group_id(0);
    int value = in[get_global_id(0)];
    if (group == 0 && (value = pass(ring, value)) > 0)
        out[get_global_id(0)] += 1;
    if (group == 0 || (value = pass(ring, value)) < 0)
        out[get_global_id(0)] += 10;
    if (group != 0)
        pass(ring, value);
}
