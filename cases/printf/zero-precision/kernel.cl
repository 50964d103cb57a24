kernel void print(void)
{
    printf(".0d: [%.0d] [%.0d]\n", 0, 5);
    printf(".d: [%.d] [%.d]\n", 0, 5);
    printf("3.0d: [%3.0d] [%3.0d]\n", 0, 5);
    printf("+.0d: [%+.0d] [%+.0d]\n", 0, 5);
    printf(" .0d: [% .0d] [% .0d]\n", 0, 5);
    printf(".0u: [%.0u] [%.0u]\n", 0u, 5u);
    printf(".0x: [%.0x] [%.0x]\n", 0u, 5u);
    printf(".0o: [%.0o] [%.0o]\n", 0u, 5u);
}
