static int count_ones(uint x)
{
    int ones = 0;
    for (; x; x &= x - 1)
        ones++;
    return ones;
}

kernel void apply(global const uint *a_in, global int *ones, global int *is_power_of_two)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    ones[i] = count_ones(a);
    is_power_of_two[i] = a != 0 && (a & (a - 1)) == 0;
}
