static int store_both(global int *a, global int *b)
{
    *a = 1;
    *b = 2;
    return *a;
}

kernel void alias(global int *cells, global int *out, int one)
{
    *out++ = store_both(cells + 1, cells + one);

    cells[0] = 0;
    for (int i = 0; i < 4; i++)
        ((global uchar *)cells)[i * one] = 0x11;
    *out++ = cells[0];

    volatile int counter = one;
    counter += counter;
    *out++ = counter;

    volatile global int *watched = cells + 2;
    *watched = 5;
    cells[2 * one] += 1;
    *out++ = *watched;
}
