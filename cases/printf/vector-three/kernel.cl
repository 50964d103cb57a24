kernel void print(void)
{
    printf("char3 %v3hhd %d\n", (char3)(1, -2, 3), 4);
    printf("short3 %v3hd %d\n", (short3)(1, -2, 3), 4);
    printf("int3 %v3hld %d\n", (int3)(1, -2, 3), 4);
    printf("long3 %v3ld %d\n", (long3)(1, -2, 3), 4);
    printf("float3 %.1v3hlf %d\n", (float3)(1.0f, -2.0f, 3.0f), 4);
}
