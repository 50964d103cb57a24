kernel void print(void)
{
    printf("c: [%c] [%c] [%c] [%c]\n", 'a', 'Z', ' ', 0x141);
    printf("3c: [%3c] [%3c] [%3c] [%3c]\n", 'a', 'Z', ' ', 0x141);
    printf("-3c: [%-3c] [%-3c] [%-3c] [%-3c]\n", 'a', 'Z', ' ', 0x141);
}
