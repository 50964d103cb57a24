kernel void print(void)
{
    printf("ld: [%ld] [%ld] [%ld] [%ld]\n", -1L, 4294967296L, LONG_MAX, LONG_MIN);
    printf("li: [%li] [%li] [%li] [%li]\n", -1L, 4294967296L, LONG_MAX, LONG_MIN);
    printf("lu: [%lu] [%lu]\n", 0x123456789abcdef0UL, ULONG_MAX);
    printf("lx: [%lx] [%lx]\n", 0x123456789abcdef0UL, ULONG_MAX);
    printf("lX: [%lX] [%lX]\n", 0x123456789abcdef0UL, ULONG_MAX);
    printf("lo: [%lo] [%lo]\n", 0x123456789abcdef0UL, ULONG_MAX);
    printf("22ld: [%22ld]\n", -5000000000L);
    printf("+.15ld: [%+.15ld]\n", -5000000000L);
}
