/* A constant operand is the same in every item, but its scan is not. */
kernel void shapes(global int *reduce_add, global int *inclusive_add, global int *exclusive_add,
                   global int *inclusive_min)
{
    int me = get_local_linear_id();
    reduce_add[me] = work_group_reduce_add(1);
    inclusive_add[me] = work_group_scan_inclusive_add(1);
    exclusive_add[me] = work_group_scan_exclusive_add(2);
    inclusive_min[me] = work_group_scan_inclusive_min(-me);
}
