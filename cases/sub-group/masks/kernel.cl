#include "parallel/sub-group.h"

kernel void masks_agree(global int *eq, global int *ge, global int *gt, global int *le,
                        global int *lt)
{
    uint id = get_global_linear_id(), lane = get_sub_group_local_id();
    eq[id] = ge[id] = gt[id] = le[id] = lt[id] = 1;
    for (uint i = 0; i < 128; i++) {
        bool exists = i < get_max_sub_group_size();
        eq[id] &= has(get_sub_group_eq_mask(), i) == (i == lane);
        ge[id] &= has(get_sub_group_ge_mask(), i) == (i >= lane && exists);
        gt[id] &= has(get_sub_group_gt_mask(), i) == (i > lane && exists);
        le[id] &= has(get_sub_group_le_mask(), i) == (i <= lane);
        lt[id] &= has(get_sub_group_lt_mask(), i) == (i < lane);
    }
}
