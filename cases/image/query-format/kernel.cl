constant int orders[] = {CLK_R, CLK_A, CLK_RG, CLK_RA, CLK_RGBA, CLK_BGRA, CLK_ARGB,
                         CLK_INTENSITY, CLK_LUMINANCE};
constant int types[] = {CLK_UNORM_INT8, CLK_UNORM_INT16, CLK_SNORM_INT8, CLK_SNORM_INT16,
                        CLK_SIGNED_INT8, CLK_SIGNED_INT16, CLK_SIGNED_INT32, CLK_UNSIGNED_INT8,
                        CLK_UNSIGNED_INT16, CLK_UNSIGNED_INT32, CLK_HALF_FLOAT, CLK_FLOAT};

/* The specification does not give the constants' values, so this reports places in the lists. */
kernel void query_format(read_only image2d_t picture, global int *order_and_type)
{
    for (int i = 0; i < 9; i++)
        if (get_image_channel_order(picture) == orders[i])
            order_and_type[0] = i;
    for (int i = 0; i < 12; i++)
        if (get_image_channel_data_type(picture) == types[i])
            order_and_type[1] = i;
}
