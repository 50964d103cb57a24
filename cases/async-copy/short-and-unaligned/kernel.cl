/* The group id is the number of bytes. */
kernel void short_and_unaligned(global const uchar *in, global uchar8 *tiles, global uchar *stored)
{
    local uchar tile[8];
    size_t count = get_group_id(0);
    if (get_local_id(0) == 0)
        vstore8((uchar8)99, 0, tile);
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t event = async_work_group_copy(tile + 1, in + 3, count, 0);
    wait_group_events(1, &event);
    if (get_local_id(0) == 2)
        tiles[count] = vload8(0, tile);
    event = async_work_group_copy(stored + 8 * count + 1, tile + 1, count, 0);
    wait_group_events(1, &event);
}
