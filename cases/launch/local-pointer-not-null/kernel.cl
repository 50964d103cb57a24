/* On some devices these objects have the address 0. */
kernel void test(local int *argument, global int *out, int one)
{
    int own[2] = {5, 6};
    local int *volatile hidden = argument;
    int *volatile hidden_own = own;
    local int *none = one ? 0 : argument;
    *out++ = hidden != 0;
    *out++ = hidden_own != 0;
    *out++ = none == argument;
}
