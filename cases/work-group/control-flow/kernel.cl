kernel void control_flow(global int *in_loop, global int *until_none, global int *in_branch,
                         global int *nested, int trips)
{
    int id = get_global_id(0), me = get_local_id(0), sum = 0, rounds = 0, value = me;
    for (int trip = 0; trip < trips; trip++)
        sum += work_group_reduce_add(me + trip);
    in_loop[id] = sum;

    while (work_group_any(me > rounds))
        rounds++;
    until_none[id] = rounds;

    if (get_group_id(0) == 1)
        value = work_group_reduce_max(value);
    in_branch[id] = value;

    nested[id] = work_group_reduce_add(work_group_scan_inclusive_add(1));
}
