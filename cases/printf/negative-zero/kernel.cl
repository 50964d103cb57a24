kernel void print(void)
{
    printf("f: [%f] [%f]\n", -0.0f, 0.0f);
    printf("e: [%e] [%e]\n", -0.0f, 0.0f);
    printf("g: [%g] [%g]\n", -0.0f, 0.0f);
    printf("+.1f: [%+.1f] [%+.1f]\n", -0.0f, 0.0f);
    printf("06.1f: [%06.1f] [%06.1f]\n", -0.0f, 0.0f);
    printf(".2f: [%.2f]\n", -0.001f);
}
