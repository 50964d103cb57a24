/* Items fill the tile by rows and empty it by columns, so nearly all store another's value. */
kernel void transpose(global const int *in, global int *out)
{
    local int tile[6][13];
    size_t width = get_local_size(0), height = get_local_size(1);
    tile[get_local_id(1)][get_local_id(0)] =
        in[get_global_id(1) * get_global_size(0) + get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    size_t me = get_local_id(1) * width + get_local_id(0);
    size_t x = me / height, y = me % height;
    size_t column = get_group_id(0) * width + x, row = get_group_id(1) * height + y;
    out[column * get_global_size(1) + row] = tile[y][x];
}
