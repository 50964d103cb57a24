static uint swap32(uint x)
{
    return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}

kernel void apply(global const uint *a_in, global const uint *b_in, global ushort *of_16_bits,
                  global uint *of_32_bits, global ulong *of_64_bits)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    uint b = b_in[i];
    of_16_bits[i] = (ushort)a << 8 | (ushort)a >> 8;
    of_32_bits[i] = swap32(a);
    of_64_bits[i] = (ulong)swap32(a) << 32 | swap32(b);
}
