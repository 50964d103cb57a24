kernel void print(void)
{
    printf(".1a: [%.1a] [%.1a]\n", 0.0f, -0.0f);
    printf(".3A: [%.3A] [%.3A]\n", 0.0f, -0.0f);
    printf(".0a: [%.0a] [%.0a]\n", 0.0f, -0.0f);
    printf("#.0a: [%#.0a] [%#.0a]\n", 0.0f, -0.0f);
    printf("12.1a: [%12.1a] [%12.1a]\n", 0.0f, -0.0f);
    printf("-12.1a: [%-12.1a] [%-12.1a]\n", 0.0f, -0.0f);
    printf("+012.1a: [%+012.1a] [%+012.1a]\n", 0.0f, -0.0f);
}
