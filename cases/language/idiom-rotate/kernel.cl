kernel void apply(global const uint *a_in, global const uint *b_in, global uint *left,
                  global uint *right, global uchar *byte, global uint *funnel, global ulong *wide)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    uint b = b_in[i];
    left[i] = a << (b & 31) | a >> (-b & 31);
    right[i] = a >> (b & 31) | a << (-b & 31);
    byte[i] = (uchar)a << 3 | (uchar)a >> 5;
    funnel[i] = a << 7 | b >> 25;
    wide[i] = (a * 0x100000001UL) << 13 | (a * 0x100000001UL) >> 51;
}
