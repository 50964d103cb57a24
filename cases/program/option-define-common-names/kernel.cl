kernel void report(global int *out)
{
    *out = x + n + p + offset + image + value + width + T;
}
