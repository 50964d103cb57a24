/* The three items of one row of the last group each ask about the dimension of their local id. */
kernel void per_item(global ulong *global_size, global ulong *local_size, global ulong *num_groups,
                     global ulong *global_id, global ulong *local_id, global ulong *group_id,
                     global ulong *global_offset)
{
    if (get_group_id(0) != 1 || get_global_id(1) != 23 || get_global_id(2) != 37)
        return;
    uint d = get_local_id(0);
    global_size[d] = get_global_size(d);
    local_size[d] = get_local_size(d);
    num_groups[d] = get_num_groups(d);
    global_id[d] = get_global_id(d);
    local_id[d] = get_local_id(d);
    group_id[d] = get_group_id(d);
    global_offset[d] = get_global_offset(d);
}
