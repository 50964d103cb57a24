kernel void print(char c, ushort us, long l, float f, int4 v, global const int *cell)
{
    printf("%d %u %ld %.2f %s %c %d\n", c, us, l, f, "text", -c, *cell);
    printf("%.2f %d %.2f %ld %.2f\n", f, c, f * 2, l, f * 4);
    printf("%d %d %d %d %d %d %d %d %d %d\n", v.x, v.y, v.z, v.w, 5, 6, 7, 8, 9, c < 0);
}
