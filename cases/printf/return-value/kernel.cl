kernel void print(global int *plain, global int *formatted, global int *empty)
{
    *plain = printf("plain\n");
    *formatted = printf("%d %s\n", 1, "formatted");
    *empty = printf("");
}
