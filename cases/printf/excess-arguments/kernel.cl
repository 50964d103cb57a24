kernel void print(void)
{
    int count = 0;
    printf("first %d\n", 1, ++count, 2.0f);
    printf("none\n", ++count);
    printf("evaluated %d\n", count);
}
