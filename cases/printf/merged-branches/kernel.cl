kernel void print(void)
{
    int i = get_global_id(0);
    if (i % 2)
        printf("%d is odd\n", i);
    else
        printf("%d is even\n", i);

    if (i < 2)
        printf("%d is %s\n", i, "low");
    else
        printf("%d is %s\n", i, "high");
}
