kernel void print(void)
{
    printf("--6d: [%--6d] [%--6d]\n", 42, -42);
    printf("++d: [%++d] [%++d]\n", 42, -42);
    printf("006d: [%006d] [%006d]\n", 42, -42);
}
