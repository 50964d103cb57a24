kernel void print(void)
{
    printf(".15f: [%.15f] [%.15f]\n", 0.1, 0.3333333333333333);
    printf(".16e: [%.16e] [%.16e]\n", 0.1, 0.3333333333333333);
    printf(".17g: [%.17g] [%.17g]\n", 0.1, 0.3333333333333333);
    printf("f: [%f] [%f]\n", 123456789012.125, -0.000001);
    printf("e: [%e] [%e] [%e] [%e]\n", 1e300, 1e-300, DBL_MAX, DBL_MIN);
    printf("g: [%g] [%g] [%g] [%g]\n", 1e300, 1e-300, DBL_MAX, DBL_MIN);
}
