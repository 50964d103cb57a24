#include "parallel/sub-group.h"

/* The predicates are even, and those of neighbouring lanes have no bit in common. */
kernel void all_any_agree(global const int *in, global int *all_of_some, global int *any_of_some,
                          global int *all_of_all, global int *any_of_last, global int *any_of_none)
{
    GATHER(int, in);
    uint positive = 0;
    for (uint i = 0; i < size; i++)
        positive += lanes[i] > 0;
    int predicate = x > 0 ? 2 << lane % 16 : 0;
    all_of_some[id] = (sub_group_all(predicate) != 0) == (positive == size);
    any_of_some[id] = (sub_group_any(predicate) != 0) == (positive != 0);
    all_of_all[id] = sub_group_all(2 << lane % 16) != 0;
    any_of_last[id] = sub_group_any(lane == size - 1 ? INT_MIN : 0) != 0;
    any_of_none[id] = sub_group_any(x > 100) == 0;
}
