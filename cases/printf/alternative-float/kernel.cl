kernel void print(void)
{
    printf("#.0f: [%#.0f] [%#.0f]\n", 1.0f, 20.0f);
    printf("#.0e: [%#.0e] [%#.0e]\n", 1.0f, 20.0f);
    printf("#g: [%#g] [%#g]\n", 1.0f, 20.0f);
    printf("#.3g: [%#.3g] [%#.3g]\n", 1.0f, 20.0f);
    printf("#.1G: [%#.1G] [%#.1G]\n", 1.0f, 20.0f);
}
