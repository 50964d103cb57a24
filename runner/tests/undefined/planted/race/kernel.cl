kernel void k(global int *out)
{
    local int box;
    if (get_local_id(0) == 0)
        box = 7;
    out[get_local_id(0)] = box;
}
