static long limit(long x, long low, long high)
{
    x = x > high ? high : x;
    return x < low ? low : x;
}

kernel void apply(global const int *a_in, global const int *b_in, global int *sum,
                  global char *difference)
{
    size_t i = get_global_id(0);
    int a = a_in[i];
    int b = b_in[i];
    sum[i] = limit((long)a + b, INT_MIN, INT_MAX);
    difference[i] = limit((char)a - (char)b, CHAR_MIN, CHAR_MAX);
}
