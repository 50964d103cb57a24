#include "parallel/optional-types.h"

kernel void scan_inclusive(global const T *in, global T *by_add, global T *by_min, global T *by_max)
{
    size_t id = get_global_id(0);
    by_add[id] = work_group_scan_inclusive_add(in[id]);
    by_min[id] = work_group_scan_inclusive_min(in[id]);
    by_max[id] = work_group_scan_inclusive_max(in[id]);
}
