constant char format[] = "value %d\n";

kernel void print(void)
{
    printf(format, 1);
}
