/* DIMENSION is a constant or `loaded`. One row of items reports.
 * Each variant has its own NAME: when PoCL 7.1 cannot load a kernel, it runs an earlier one of the
 * same name. */
kernel void NAME(global const uint *dimensions, global ulong *global_size,
                 global ulong *local_size, global ulong *num_groups,
                 global ulong *global_id, global ulong *local_id, global ulong *group_id,
                 global ulong *global_offset)
{
    if (get_local_id(1) == 0 || get_local_id(2) == 0)
        return;
    size_t i = get_global_id(0) - get_global_offset(0);
    uint loaded = dimensions[i];
    global_size[i] = get_global_size(DIMENSION);
    local_size[i] = get_local_size(DIMENSION);
    num_groups[i] = get_num_groups(DIMENSION);
    global_id[i] = get_global_id(DIMENSION);
    local_id[i] = get_local_id(DIMENSION);
    group_id[i] = get_group_id(DIMENSION);
    global_offset[i] = get_global_offset(DIMENSION);
}
