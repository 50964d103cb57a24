#include "parallel/sub-group.h"

#include "parallel/fold.h"

kernel void scan_exclusive_agree(global const int *in, global int *by_add, global int *by_min,
                                 global int *by_max)
{
    GATHER(T, in);
    folded want = fold(lanes, lane);
    by_add[id] = sub_group_scan_exclusive_add(x) == want.sum;
    by_min[id] = sub_group_scan_exclusive_min(x) == want.least;
    by_max[id] = sub_group_scan_exclusive_max(x) == want.most;
}
