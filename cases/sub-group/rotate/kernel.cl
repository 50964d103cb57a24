#include "parallel/sub-group.h"

/* A result from a lane that a partial sub-group lacks is undefined, so it is not compared. */
kernel void rotate_agree(global const int *in, global int *rotated)
{
    GATHER(T, in);
    uint source = (lane + 3) % get_max_sub_group_size();
    T got = sub_group_rotate(x, 3);
    rotated[id] = source >= size || got == lanes[source];
}
