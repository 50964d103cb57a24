kernel void divide(global const float *in, global float *out)
{
    float unit = in[0], zero = in[1];
    *out++ = unit / (3 * unit);
    *out++ = 10 * unit / 7;
    *out++ = (0x1p127f * unit) / (0x1.8p127f * unit);
    *out++ = ((float3)(1.0f, 2.0f, 5.0f) / (9 * unit)).z;
    *out++ = unit / zero;
    *out++ = unit / -zero;
    *out++ = zero / zero;
    *out++ = zero / -unit;
}
