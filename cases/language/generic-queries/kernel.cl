/* For global, local and private in turn: 1 for the same pointer, 0 for NULL. */
static int3 spaces_of(int *p)
{
    return (int3)(to_global(p) ? to_global(p) == p ? 1 : -1 : 0,
                  to_local(p) ? to_local(p) == p ? 1 : -1 : 0,
                  to_private(p) ? to_private(p) == p ? 1 : -1 : 0);
}

kernel void query(global int *cell, local int *argument, global int3 *out, int one)
{
    local int shared;
    int own;
    int *anywhere[4] = {cell, &shared, argument, &own};

    *out++ = spaces_of(anywhere[one - 1]);
    *out++ = spaces_of(anywhere[one]);
    *out++ = spaces_of(anywhere[one + 1]);
    *out++ = spaces_of(anywhere[one + 2]);
}
