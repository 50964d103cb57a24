kernel void print(void)
{
    printf("f: [%f] [%f] [%f]\n", INFINITY, -INFINITY, NAN);
    printf("e: [%e] [%e] [%e]\n", INFINITY, -INFINITY, NAN);
    printf("g: [%g] [%g] [%g]\n", INFINITY, -INFINITY, NAN);
    printf("a: [%a] [%a] [%a]\n", INFINITY, -INFINITY, NAN);
    printf(".2f: [%.2f] [%.2f] [%.2f]\n", INFINITY, -INFINITY, NAN);
    printf("F: [%F] [%F] [%F]\n", INFINITY, -INFINITY, NAN);
    printf("E: [%E] [%E] [%E]\n", INFINITY, -INFINITY, NAN);
    printf("G: [%G] [%G] [%G]\n", INFINITY, -INFINITY, NAN);
    printf("A: [%A] [%A] [%A]\n", INFINITY, -INFINITY, NAN);
    printf("+f: [%+f]\n", INFINITY);
    printf(" f: [% f]\n", INFINITY);
}
