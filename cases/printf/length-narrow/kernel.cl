kernel void print(void)
{
    printf("hhd: [%hhd] [%hhd] [%hhd] [%hhd]\n", 127, -128, 255, 0x1234);
    printf("hhi: [%hhi] [%hhi] [%hhi] [%hhi]\n", 127, -128, 255, 0x1234);
    printf("hhu: [%hhu] [%hhu] [%hhu]\n", 255, -1, 0x1234);
    printf("hhx: [%hhx] [%hhx] [%hhx]\n", 255, -1, 0x1234);
    printf("hho: [%hho] [%hho] [%hho]\n", 255, -1, 0x1234);
    printf("hd: [%hd] [%hd] [%hd] [%hd]\n", 32767, -32768, 65535, 0x12345);
    printf("hu: [%hu] [%hu] [%hu]\n", 65535, -1, 0x12345);
    printf("hX: [%hX] [%hX] [%hX]\n", 65535, -1, 0x12345);
}
