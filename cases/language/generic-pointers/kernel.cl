static int add_to(int *cell, int amount)
{
    return *cell += amount;
}

kernel void generic_access(global int *cell, global int *out, int one)
{
    local int shared;
    int own = 300;
    shared = 200;
    int *anywhere[3] = {cell, &shared, &own};

    *out++ = add_to(anywhere[one - 1], 1);
    *out++ = add_to(anywhere[one], 2);
    *out++ = add_to(anywhere[one + 1], 3);
    *out++ = *(global int *)anywhere[one - 1];
    *out++ = *(local int *)anywhere[one];
    *out++ = *(private int *)anywhere[one + 1];
    *out++ = anywhere[one] == &shared;
    *out++ = anywhere[one] == anywhere[one + 1];

    local int *no_local = one ? NULL : &shared;
    *out++ = (int *)no_local == NULL;
}
