#include "parallel/sub-group.h"

kernel void non_uniform_vote_agree(global const int *in, global int *elect, global int *all_true,
                                   global int *any_true, global int *all_equal)
{
    GATHER(int, in);
    uint positive = 0, equal = 0;
    for (uint i = 0; i < size; i++) {
        positive += lanes[i] > 0;
        equal += lanes[i] == x;
    }
    elect[id] = (sub_group_elect() != 0) == (lane == 0);
    all_true[id] = (sub_group_non_uniform_all(x > 0 ? 2 : 0) != 0) == (positive == size);
    any_true[id] = (sub_group_non_uniform_any(x > 0 ? 2 : 0) != 0) == (positive != 0);
    all_equal[id] = (sub_group_non_uniform_all_equal(x) != 0) == (equal == size);
}
