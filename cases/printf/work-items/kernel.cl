static void count_to(int limit, int x, int y)
{
    for (int n = 0; n < limit; n++)
        printf("item %d,%d line %d\n", x, y, n);
}

kernel void print(void)
{
    int x = get_global_id(0), y = get_global_id(1);
    count_to(x % 3, x, y);
}
