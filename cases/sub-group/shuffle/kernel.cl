#include "parallel/sub-group.h"

/* A result from outside the sub-group is undefined, so it is not compared. */
kernel void shuffle_agree(global const int *in, global int *reversed, global int *halved,
                          global int *by_xor)
{
    GATHER(T, in);
    reversed[id] = sub_group_shuffle(x, size - 1 - lane) == lanes[size - 1 - lane];
    halved[id] = sub_group_shuffle(x, lane / 2) == lanes[lane / 2];
    T partner = sub_group_shuffle_xor(x, 3);
    by_xor[id] = (lane ^ 3) >= size || partner == lanes[lane ^ 3];
}
