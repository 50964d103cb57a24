kernel void print(void)
{
    printf("f: [%f] [%f] [%f] [%f]\n", 0x1p24f, 0x1p32f, -0x1p40f, 1e10f);
    printf(".1f: [%.1f] [%.1f] [%.1f] [%.1f]\n", 0x1p24f, 0x1p32f, -0x1p40f, 1e10f);
    printf(".0f: [%.0f]\n", 0x1p53f);
}
