#define ALL(query) (ulong3)(query(0), query(1), query(2))

/* A vector comparison gives -1 for true. */
kernel void chosen_local_size(global int *visits, global int3 *sizes_agree, global int3 *ids_agree)
{
    ulong3 id = ALL(get_global_id), size = ALL(get_global_size), group = ALL(get_local_size);
    size_t i = (id.z * size.y + id.y) * size.x + id.x;
    visits[i]++;
    sizes_agree[i] = -convert_int3(ALL(get_num_groups) * group == size);
    ids_agree[i] =
        -convert_int3(ALL(get_group_id) == id / group && ALL(get_local_id) == id % group);
}
