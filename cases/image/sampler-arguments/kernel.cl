/* The items take the four pairings. At 1.375, repeat finds texel 1, mirroring 2 and the edge 3. */
kernel void sampler_arguments(read_only image2d_t first, sampler_t for_first,
                              read_only image2d_t second, sampler_t for_second, global float *reds)
{
    size_t id = get_global_id(0);
    float2 at = (float2)(1.375f, 0.5f);
    if (id == 0)
        reds[id] = read_imagef(first, for_first, at).x;
    else if (id == 1)
        reds[id] = read_imagef(first, for_second, at).x;
    else if (id == 2)
        reds[id] = read_imagef(second, for_first, at).x;
    else
        reds[id] = read_imagef(second, for_second, at).x;
}
