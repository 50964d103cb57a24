static uint swap32(uint x)
{
    return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}

kernel void apply(global const uint *as, global const uint *bs, global ushort *of_16_bits,
                  global uint *of_32_bits, global ulong *of_64_bits)
{
    size_t i = get_global_id(0);
    uint a = as[i];
    uint b = bs[i];
    of_16_bits[i] = (ushort)a << 8 | (ushort)a >> 8;
    of_32_bits[i] = swap32(a);
    of_64_bits[i] = (ulong)swap32(a) << 32 | swap32(b);
}
