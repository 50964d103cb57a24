kernel void print(void)
{
    printf("v2hhd: [%v2hhd]\n", (char2)(1, -2));
    printf("v2hd: [%v2hd]\n", (short2)(300, -600));
    printf("v4hhd: [%v4hhd]\n", (char4)(1, -2, 3, -4));
    printf("v4hd: [%v4hd]\n", (short4)(300, -600, 900, -1200));
    printf("v8hhd: [%v8hhd]\n", (char8)(1, -2, 3, -4, 5, -6, 7, -8));
    printf("v8hd: [%v8hd]\n", (short8)(300, -600, 900, -1200, 1500, -1800, 2100, -2400));
    printf("v16hhd: [%v16hhd]\n",
           (char16)(1, -2, 3, -4, 5, -6, 7, -8, 9, -10, 11, -12, 13, -14, 15, -16));
    printf("v16hd: [%v16hd]\n",
           (short16)(1, -2, 3, -4, 5, -6, 7, -8, 9, -10, 11, -12, 13, -14, 15, -16));
    printf("v4hhu: [%v4hhu]\n", (uchar4)(0, 127, 128, 255));
    printf("v4hhx: [%v4hhx]\n", (uchar4)(0, 127, 128, 255));
    printf("v2hu: [%v2hu]\n", (ushort2)(32768, 65535));
    printf("v2hX: [%v2hX]\n", (ushort2)(32768, 65535));
}
