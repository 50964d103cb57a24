/* The predicates of group 3 have no bit in common. */
kernel void all_any(global const int *predicates, global int *all_true, global int *any_true)
{
    size_t id = get_global_id(0);
    all_true[id] = work_group_all(predicates[id]) != 0;
    any_true[id] = work_group_any(predicates[id]) != 0;
}
