/* The matrices do not fill the tiles, so edge items load zeros and store nothing. */
kernel void tiled_product(global const int *a, global const int *b, global int *product, int size)
{
    local int tile_a[TILE][TILE], tile_b[TILE][TILE];
    int x = get_local_id(0), y = get_local_id(1);
    int column = get_global_id(0), row = get_global_id(1), sum = 0;
    for (int start = 0; start < size; start += TILE) {
        tile_a[y][x] = row < size && start + x < size ? a[row * size + start + x] : 0;
        tile_b[y][x] = column < size && start + y < size ? b[(start + y) * size + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; k++)
            sum += tile_a[y][k] * tile_b[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < size && column < size)
        product[row * size + column] = sum;
}
