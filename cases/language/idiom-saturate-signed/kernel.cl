static long limit(long x, long low, long high)
{
    x = x > high ? high : x;
    return x < low ? low : x;
}

kernel void apply(global const int *as, global const int *bs, global int *sum,
                  global char *difference)
{
    size_t i = get_global_id(0);
    int a = as[i];
    int b = bs[i];
    sum[i] = limit((long)a + b, INT_MIN, INT_MAX);
    difference[i] = limit((char)a - (char)b, CHAR_MIN, CHAR_MAX);
}
