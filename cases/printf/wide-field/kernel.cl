kernel void print(void)
{
    printf("[%1100d]\n", 7);
    printf("[%.300d]\n", 7);
}
