kernel void print(void)
{
    printf(".4d: [%.4d] [%.4d] [%.4d]\n", 7, -42, 123456);
    printf("8.4d: [%8.4d] [%8.4d] [%8.4d]\n", 7, -42, 123456);
    printf("-8.4d: [%-8.4d] [%-8.4d] [%-8.4d]\n", 7, -42, 123456);
    printf("+.4d: [%+.4d] [%+.4d] [%+.4d]\n", 7, -42, 123456);
    printf("08.4d: [%08.4d] [%08.4d] [%08.4d]\n", 7, -42, 123456);
    printf(".1d: [%.1d] [%.1d] [%.1d]\n", 7, -42, 123456);
    printf(".4u: [%.4u] [%.4u]\n", 7u, 0xabcdeu);
    printf(".4x: [%.4x] [%.4x]\n", 7u, 0xabcdeu);
    printf("8.4o: [%8.4o] [%8.4o]\n", 7u, 0xabcdeu);
    printf("08.3X: [%08.3X] [%08.3X]\n", 7u, 0xabcdeu);
}
