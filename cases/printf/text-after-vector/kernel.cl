kernel void print(void)
{
    printf("%v2hld and %v2hld divided\n", (int2)(1, 2), (int2)(3, 4));
    printf("%d value, %.1v2hlf, %s\n", 5, (float2)(6.0f, 7.0f), "end");
}
