/* No barrier follows the wait. An item that ran ahead of the copy would spoil the row. */
kernel void source_reused(global int *out, int rows)
{
    local int tile[24];
    int mirror = 23 - get_local_id(0);
    for (int row = 0; row < rows; row++) {
        tile[mirror] = 24 * row + mirror;
        barrier(CLK_LOCAL_MEM_FENCE);
        event_t event = async_work_group_copy(out + 24 * row, tile, 24, 0);
        wait_group_events(1, &event);
    }
}
