/* The second copy joins the first one's event, and its own result is not used. */
kernel void shared_event(global const int *in, global int *out)
{
    local int tile[24];
    event_t events[2];
    events[0] = async_work_group_copy(tile, in, 5, 0);
    async_work_group_copy(tile + 5, in + 5, 8, events[0]);
    events[1] = async_work_group_strided_copy(tile + 13, in + 13, 11, 1, 0);
    wait_group_events(2, events);
    out[get_global_id(0)] = tile[23 - get_local_id(0)];
}
