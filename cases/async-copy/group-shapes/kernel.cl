/* The last item changes the tile with no barrier after the wait, which alone must complete it. */
kernel void group_shapes(global const int *in, global int *out, local int *tile, uint count)
{
    size_t start = get_group_id(0) * count;
    event_t event = async_work_group_copy(tile, in + start, count, 0);
    wait_group_events(1, &event);
    if (get_local_id(0) == get_local_size(0) - 1 && get_local_id(1) == get_local_size(1) - 1 &&
        get_local_id(2) == get_local_size(2) - 1) {
        for (uint i = 0; i < count; i++)
            tile[i] += 100;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    event = async_work_group_copy(out + start, tile, count, 0);
    wait_group_events(1, &event);
}
