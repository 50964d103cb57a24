kernel void apply(global const uint *a_in, global const uint *b_in, global uint *unsigned_field,
                  global int *signed_field, global uint *low_bits, global uint *inserted,
                  global uint *blended, global uint *lowest_one)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    uint b = b_in[i];
    unsigned_field[i] = a >> 5 & 0x7ff;
    signed_field[i] = as_int(a << 12) >> 20;
    low_bits[i] = a & ((1u << b) - 1);
    inserted[i] = (a & ~0xff00u) | (b << 8 & 0xff00);
    blended[i] = a ^ ((a ^ b) & 0x0ff00ff0);
    lowest_one[i] = a & -a;
}
