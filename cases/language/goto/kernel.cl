static int countdown(int x)
{
    int sum = 0;
again:
    if (x == 0)
        goto done;
    sum = 3 * sum + x--;
    goto again;
done:
    return sum;
}

/* The first a and b from 2 to 5 whose product is x, as two digits. */
static int factors(int x)
{
    int a, b;
    for (a = 2; a <= 5; a++)
        for (b = 2; b <= 5; b++)
            if (a * b == x)
                goto found;
    return -1;
found:
    return 10 * a + b;
}

static int ladder(int x)
{
    int digits = 0;
    if (x & 1)
        goto second;
    if (x & 2)
        goto third;
    digits = 1;
second:
    digits = digits * 10 + 2;
    if (x & 4)
        goto out;
third:
    digits = digits * 10 + 3;
out:
    return digits;
}

kernel void apply(global const int *x_in, global int *backwards, global int *out_of_loops,
                  global int *forwards)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    backwards[i] = countdown(x);
    out_of_loops[i] = factors(x);
    forwards[i] = ladder(x);
}
