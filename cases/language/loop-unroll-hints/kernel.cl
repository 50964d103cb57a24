static uint mix_by_four(int trips)
{
    uint state = 1;
    __attribute__((opencl_unroll_hint(4)))
    for (int k = 0; k < trips; k++)
        state = state * 3 + k;
    return state;
}

static int first_square_above(int x)
{
    __attribute__((opencl_unroll_hint))
    for (int k = 0; k < 4; k++)
        if (k * k > x)
            return k * k;
    return -1;
}

kernel void apply(global const int *x_in, global uint *partial, global int *complete)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    partial[i] = mix_by_four(x);
    complete[i] = first_square_above(x);
}
