#include "parallel/sub-group.h"

/* Control flow is uniform within each sub-group, which is all that these functions ask. */
kernel void divergent_sub_groups_agree(global const int *in, global int *in_branch,
                                       global int *in_loop)
{
    GATHER(int, in);
    int sum = 0, got = 0, trips = get_sub_group_id() % 3;
    for (uint i = 0; i < size; i++)
        sum += lanes[i];
    if (get_sub_group_id() % 2)
        in_branch[id] = sub_group_reduce_add(x) == sum;
    else
        in_branch[id] = sub_group_broadcast(x, 0) == lanes[0];
    for (int trip = 0; trip < trips; trip++)
        got += sub_group_reduce_add(x);
    in_loop[id] = got == trips * sum;
}
