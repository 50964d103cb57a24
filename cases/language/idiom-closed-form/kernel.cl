static ulong sum_of_squares(ulong n)
{
    ulong sum = 0;
    for (ulong k = 0; k < n; k++)
        sum += k * k * 0x0123456789abcdefUL;
    return sum;
}

static uint sum_of_cubes(uint n)
{
    uint sum = 0;
    for (uint k = 1; k <= n; k++)
        sum += k * k * k;
    return sum;
}

kernel void apply(global const uint *n_in, global ulong *squares, global uint *cubes)
{
    size_t i = get_global_id(0);
    uint n = n_in[i];
    squares[i] = sum_of_squares(n);
    cubes[i] = sum_of_cubes(n);
}
