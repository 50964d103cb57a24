#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#endif

#define MATCHES(image)                             \
    (get_image_channel_order(image) == CLK_RGBA && \
     get_image_channel_data_type(image) == CLK_UNORM_INT8)

kernel void query_sizes(ACCESS image1d_t line, ACCESS image1d_array_t lines, ACCESS image2d_t plane,
                        ACCESS image2d_array_t planes, ACCESS image3d_t volume, global int *sizes,
                        global int2 *plane_dim, global int2 *planes_dim, global int4 *volume_dim,
                        global int *format_matches)
{
    *sizes++ = get_image_width(line);
    *sizes++ = get_image_width(lines);
    *sizes++ = get_image_array_size(lines);
    *sizes++ = get_image_width(plane);
    *sizes++ = get_image_height(plane);
    *sizes++ = get_image_width(planes);
    *sizes++ = get_image_height(planes);
    *sizes++ = get_image_array_size(planes);
    *sizes++ = get_image_width(volume);
    *sizes++ = get_image_height(volume);
    *sizes++ = get_image_depth(volume);
    *plane_dim = get_image_dim(plane);
    *planes_dim = get_image_dim(planes);
    *volume_dim = get_image_dim(volume);
    *format_matches++ = MATCHES(line);
    *format_matches++ = MATCHES(lines);
    *format_matches++ = MATCHES(plane);
    *format_matches++ = MATCHES(planes);
    *format_matches++ = MATCHES(volume);
}
