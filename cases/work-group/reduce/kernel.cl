#include "parallel/optional-types.h"

kernel void reduce(global const T *in, global T *by_add, global T *by_min, global T *by_max)
{
    size_t id = get_global_id(0);
    by_add[id] = work_group_reduce_add(in[id]);
    by_min[id] = work_group_reduce_min(in[id]);
    by_max[id] = work_group_reduce_max(in[id]);
}
