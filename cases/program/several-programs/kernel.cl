constant int table[2] = {10 * VALUE, 0};

int helper(size_t i)
{
    return table[i] + VALUE;
}

kernel void store(global int *out)
{
    *out = helper(get_global_id(0));
}
