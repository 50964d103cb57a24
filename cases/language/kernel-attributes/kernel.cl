kernel __attribute__((reqd_work_group_size(2, 3, 1))) void required(global int *out)
{
    out[get_global_id(1) * 4 + get_global_id(0)] =
        get_local_id(1) * get_local_size(0) + get_local_id(0);
}

kernel __attribute__((work_group_size_hint(16, 1, 1), vec_type_hint(float4)))
void hinted(global int *out)
{
    out[get_global_id(0)] = 100 * get_local_size(0) + get_global_id(0);
}
