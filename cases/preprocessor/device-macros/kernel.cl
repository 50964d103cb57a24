kernel void report(global int *endian, global int *images)
{
    union { uint word; uchar bytes[4]; } probe = {1};
#ifdef __ENDIAN_LITTLE__
    *endian = __ENDIAN_LITTLE__ == 1 && probe.bytes[0] == 1;
#else
    *endian = probe.bytes[3] == 1;
#endif
#ifdef __IMAGE_SUPPORT__
    *images = __IMAGE_SUPPORT__;
#endif
}
