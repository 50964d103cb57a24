kernel void report(global int *out)
{
    *out++ = FLAG;
    *out++ = NUMBER;
    *out++ = SUM;
    *out++ = EMPTY 5;
    *out++ = TEST;
    *out++ = sizeof(TYPE);
}
