kernel void report(global int *out)
{
#if CHAR_BIT == 8 && CHAR_MIN == -128 && UCHAR_MAX == 255
    *out++ = 1;
#endif
#if SHRT_MIN == -32768 && USHRT_MAX == 65535
    *out++ = 1;
#endif
#if INT_MIN == -2147483648 && UINT_MAX == 4294967295
    *out++ = 1;
#endif
#if LONG_MIN < -9223372036854775807 && ULONG_MAX == 0xffffffffffffffff
    *out++ = 1;
#endif
#if FLT_RADIX == 2 && FLT_MANT_DIG == 24 && FLT_MIN_EXP == -125
    *out++ = 1;
#endif
}
