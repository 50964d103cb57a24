#define TEN_TIMES(x) x##x##x##x##x##x##x##x##x##x

kernel void TEN_TIMES(long_name_long_name_long_name_)(global int *out)
{
    *out = 3;
}
