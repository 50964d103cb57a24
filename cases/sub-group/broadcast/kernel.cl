#include "parallel/sub-group.h"

kernel void broadcast_agree(global const int *in, global int *from_first, global int *from_last,
                            global int *from_chosen)
{
    GATHER(T, in);
    from_first[id] = sub_group_broadcast(x, 0) == lanes[0];
    from_last[id] = sub_group_broadcast(x, size - 1) == lanes[size - 1];
    uint chosen = get_sub_group_id() % size;
    from_chosen[id] = sub_group_broadcast(x, chosen) == lanes[chosen];
}
