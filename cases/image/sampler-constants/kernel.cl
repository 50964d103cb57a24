constant sampler_t repeat = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
const sampler_t edge = CLK_FILTER_NEAREST | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_NORMALIZED_COORDS_TRUE;

float red(read_only image2d_t picture, sampler_t how, float x)
{
    return read_imagef(picture, how, (float2)(x, 0.5f)).x;
}

/* The four texels have the reds 1, 5, 9 and 13. */
kernel void sampler_constants(read_only image2d_t picture, global float *reds, float at)
{
    const sampler_t mirror =
        CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
    const sampler_t border = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    const sampler_t blend = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
    reds[0] = red(picture, repeat, at);
    reds[1] = red(picture, edge, at);
    reds[2] = red(picture, mirror, at);
    reds[3] = red(picture, border, at);
    reds[4] = red(picture, blend, at + 0.125f);
}
