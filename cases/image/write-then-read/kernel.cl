/* Neighbouring items write and skip, so a vectorised write needs a mask. */
kernel void paint(write_only image2d_t picture)
{
    int x = get_global_id(0), y = get_global_id(1);
    if ((x + y) % 3 != 0)
        write_imageui(picture, (int2)(x, y), (uint4)(x, y, 1, 2));
}

kernel void look(read_only image2d_t picture, global uint4 *texels)
{
    int x = get_global_id(0), y = get_global_id(1);
    texels[y * get_image_width(picture) + x] = read_imageui(picture, (int2)(x, y));
}
