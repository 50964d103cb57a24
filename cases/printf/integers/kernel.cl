kernel void print(void)
{
    printf("d: [%d] [%d] [%d] [%d] [%d]\n", 0, 42, -42, INT_MAX, INT_MIN);
    printf("i: [%i] [%i] [%i] [%i] [%i]\n", 0, 42, -42, INT_MAX, INT_MIN);
    printf("u: [%u] [%u] [%u] [%u]\n", 0u, 42u, 0xabcdefu, UINT_MAX);
    printf("o: [%o] [%o] [%o] [%o]\n", 0u, 42u, 0xabcdefu, UINT_MAX);
    printf("x: [%x] [%x] [%x] [%x]\n", 0u, 42u, 0xabcdefu, UINT_MAX);
    printf("X: [%X] [%X] [%X] [%X]\n", 0u, 42u, 0xabcdefu, UINT_MAX);
}
