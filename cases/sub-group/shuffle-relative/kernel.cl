#include "parallel/sub-group.h"

/* A result from outside the sub-group is undefined, so it is not compared. */
kernel void shuffle_relative_agree(global const int *in, global int *up, global int *down)
{
    GATHER(T, in);
    uint delta = lane % 3;
    T below = sub_group_shuffle_up(x, delta), above = sub_group_shuffle_down(x, delta);
    up[id] = below == lanes[lane - delta];
    down[id] = lane + delta >= size || above == lanes[lane + delta];
}
