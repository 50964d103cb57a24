#define VECTOR(type, ...) ((type)(__VA_ARGS__))
#define THIRD(a, b, c, ...) c
#define COUNT(...) THIRD(__VA_ARGS__, 2, 1, 0)

kernel void expand(global int *out)
{
    *out++ = VECTOR(int4, 1, 2, 3, 4).z;
    *out++ = COUNT(a);
    *out++ = COUNT(a, (b, c));
    *out++ = NULL == 0;
}
