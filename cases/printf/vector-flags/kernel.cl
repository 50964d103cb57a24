kernel void print(void)
{
    printf("4v2hld: [%4v2hld]\n", (int2)(7, -8));
    printf("-4v2hld: [%-4v2hld]\n", (int2)(7, -8));
    printf("04v2hld: [%04v2hld]\n", (int2)(7, -8));
    printf("+v2hld: [%+v2hld]\n", (int2)(7, -8));
    printf(".3v2hld: [%.3v2hld]\n", (int2)(7, -8));
    printf("#v4hhx: [%#v4hhx]\n", (uchar4)(1, 0xfb, 0xfc, 0xfd));
    printf("7.2v2hlf: [%7.2v2hlf]\n", (float2)(1.0f, -2.5f));
    printf("+.1v2hlf: [%+.1v2hlf]\n", (float2)(1.0f, -2.5f));
}
