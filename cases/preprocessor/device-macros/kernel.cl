kernel void report(global int *endian, global int *images)
{
#ifdef __ENDIAN_LITTLE__
    *endian = __ENDIAN_LITTLE__ == 1 && as_uchar4(1).x == 1;
#else
    *endian = as_uchar4(1).w == 1;
#endif
#ifdef __IMAGE_SUPPORT__
    *images = __IMAGE_SUPPORT__;
#endif
}
