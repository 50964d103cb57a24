kernel void report(global long *out)
{
    *out++ = CHAR_BIT;
    *out++ = CHAR_MAX;
    *out++ = CHAR_MIN;
    *out++ = SCHAR_MAX;
    *out++ = SCHAR_MIN;
    *out++ = UCHAR_MAX;
    *out++ = SHRT_MAX;
    *out++ = SHRT_MIN;
    *out++ = USHRT_MAX;
    *out++ = INT_MAX;
    *out++ = INT_MIN;
    *out++ = UINT_MAX;
    *out++ = LONG_MAX;
    *out++ = LONG_MIN;
    *out++ = ULONG_MAX >> 1;
    *out++ = sizeof(INT_MIN);
    *out++ = sizeof(LONG_MIN);
}
