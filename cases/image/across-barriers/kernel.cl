/* Flips each row through local memory. */
kernel void across_barriers(read_only image2d_t source, sampler_t how, write_only image2d_t flipped)
{
    local int4 row[9];
    int x = get_local_id(0);
    for (int y = 0; y < get_image_height(source); y++) {
        row[x] = read_imagei(source, how, (int2)(x, y));
        barrier(CLK_LOCAL_MEM_FENCE);
        write_imagei(flipped, (int2)(x, y), row[8 - x]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
