static int bit_length(uint x)
{
    int length = 0;
    for (; x; x >>= 1)
        length++;
    return length;
}

static int shifts_to_clear(uint x)
{
    int shifts = 0;
    for (; x; x <<= 1)
        shifts++;
    return shifts;
}

kernel void apply(global const uint *a_in, global int *from_the_top, global int *from_the_bottom)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    from_the_top[i] = bit_length(a);
    from_the_bottom[i] = shifts_to_clear(a);
}
