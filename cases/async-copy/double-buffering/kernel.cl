/* Each trip starts the copy of the next tile, in a uniform branch, and then reads its own. */
kernel void double_buffering(global const int *in, global int *sums, int tiles)
{
    local int tile[2][6];
    int me = get_local_id(0), sum = 0;
    event_t event = async_work_group_copy(tile[0], in, 6, 0);
    for (int t = 0; t < tiles; t++) {
        wait_group_events(1, &event);
        if (t + 1 < tiles)
            event = async_work_group_copy(tile[(t + 1) % 2], in + 6 * (t + 1), 6, 0);
        sum += tile[t % 2][5 - me];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    sums[me] = sum;
}
