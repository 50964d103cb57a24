kernel void query_buffer(ACCESS image1d_buffer_t line, global int *width,
                         global int *order_and_type_match)
{
    *width = get_image_width(line);
    order_and_type_match[0] = get_image_channel_order(line) == CLK_RGBA;
    order_and_type_match[1] = get_image_channel_data_type(line) == CLK_UNORM_INT8;
}
