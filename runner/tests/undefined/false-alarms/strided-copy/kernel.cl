kernel void k(global const int *in, global int *out)
{
    local int tile[3];
    event_t copied = async_work_group_strided_copy(tile, in, 3, 3, 0);
    wait_group_events(1, &copied);
    *out = tile[2];
}
