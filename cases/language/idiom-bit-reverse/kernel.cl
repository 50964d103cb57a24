static uint reverse(uint x)
{
    x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
    x = (x & 0x00ff00ff) << 8 | (x >> 8 & 0x00ff00ff);
    return x << 16 | x >> 16;
}

kernel void apply(global const uint *a_in, global uint *reversed)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    reversed[i] = reverse(a);
}
