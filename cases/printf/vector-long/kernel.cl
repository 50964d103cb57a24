kernel void print(void)
{
    printf("v2ld: [%v2ld]\n", (long2)(LONG_MIN, LONG_MAX));
    printf("v4lu: [%v4lu]\n", (ulong4)(0, 1, 0x100000000, ULONG_MAX));
    printf("v4lx: [%v4lx]\n", (ulong4)(0, 1, 0x100000000, ULONG_MAX));
    printf("v8ld: [%v8ld]\n", (long8)(1, -2, 3, -4, 5, -6, 7, -8));
    printf("v16ld: [%v16ld]\n",
           (long16)(1, -2, 3, -4, 5, -6, 7, -8, 9, -10, 11, -12, 13, -14, 15, -16));
}
