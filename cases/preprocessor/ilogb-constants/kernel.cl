kernel void report(global const float *zero_and_nan, global int *out)
{
    *out++ = FP_ILOGB0;
    *out++ = FP_ILOGBNAN;
    *out++ = ilogb(zero_and_nan[0]) == FP_ILOGB0;
    *out++ = ilogb(zero_and_nan[1]) == FP_ILOGBNAN;
}
