kernel void apply(global const uint *as, global const uint *bs, global uint *left,
                  global uint *right, global uchar *byte, global uint *funnel, global ulong *wide)
{
    size_t i = get_global_id(0);
    uint a = as[i];
    uint b = bs[i];
    left[i] = a << (b & 31) | a >> (-b & 31);
    right[i] = a >> (b & 31) | a << (-b & 31);
    byte[i] = (uchar)a << 3 | (uchar)a >> 5;
    funnel[i] = a << 7 | b >> 25;
    wide[i] = (a * 0x100000001UL) << 13 | (a * 0x100000001UL) >> 51;
}
