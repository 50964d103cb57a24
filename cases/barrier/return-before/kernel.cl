#include "parallel/ring.h"

/* Group 0 returns before any barrier and group 1 between two. */
kernel void return_before(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    visit(&trail[id], 1);
    if (group == 0)
        return;
    int value = pass(ring, in[id]);
    visit(&trail[id], 2);
    if (group == 1)
        return;
    out[id] = pass(ring, value);
}
