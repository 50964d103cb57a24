/* The attribute lets a compiler fold the sizes and bound the ids. */
kernel __attribute__((reqd_work_group_size(3, 2, 2))) void required_size(global uint3 *sizes,
                                                                         global uint *mirrored)
{
    local uint cells[2][2][3];
    size_t x = get_local_id(0), y = get_local_id(1), z = get_local_id(2);
    size_t i = (get_global_id(2) * 2 + get_global_id(1)) * 6 + get_global_id(0);
    sizes[i] = (uint3)(get_local_size(0), get_local_size(1), get_local_size(2));
    cells[z][y][x] = i;
    barrier(CLK_LOCAL_MEM_FENCE);
    /* The mirror image within the group, then the mirror image of the group. */
    mirrored[i] = cells[1 - z][1 - y][2 - x] + (get_group_id(0) ? -3 : 3) +
                  (get_group_id(2) ? -24 : 24);
}
