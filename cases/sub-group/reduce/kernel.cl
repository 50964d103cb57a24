#include "parallel/sub-group.h"

#include "parallel/fold.h"

kernel void reduce_agree(global const int *in, global int *by_add, global int *by_min,
                         global int *by_max)
{
    GATHER(T, in);
    folded want = fold(lanes, size);
    by_add[id] = sub_group_reduce_add(x) == want.sum;
    by_min[id] = sub_group_reduce_min(x) == want.least;
    by_max[id] = sub_group_reduce_max(x) == want.most;
}
