#include "parallel/sub-group.h"

#include "parallel/fold.h"

kernel void scan_inclusive_agree(global const int *in, global int *by_add, global int *by_min,
                                 global int *by_max)
{
    GATHER(T, in);
    folded want = fold(lanes, lane + 1);
    by_add[id] = sub_group_scan_inclusive_add(x) == want.sum;
    by_min[id] = sub_group_scan_inclusive_min(x) == want.least;
    by_max[id] = sub_group_scan_inclusive_max(x) == want.most;
}
