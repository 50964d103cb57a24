kernel void print(void)
{
    printf("+ d: [%+ d] [%+ d]\n", 42, -42);
    printf(" +d: [% +d] [% +d]\n", 42, -42);
    printf("-06d: [%-06d] [%-06d]\n", 42, -42);
    printf("0-6d: [%0-6d] [%0-6d]\n", 42, -42);
    printf("+ .1f: [%+ .1f]\n", 1.5f);
    printf("-08.1f: [%-08.1f]\n", 1.5f);
}
