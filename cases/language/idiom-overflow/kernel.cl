kernel void apply(global const uint *a_in, global const uint *b_in, global int *carry,
                  global int *product_by_division, global int *product_by_widening,
                  global uint *high_half, global uint *average)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    uint b = b_in[i];
    carry[i] = a + b < a;
    product_by_division[i] = a != 0 && a * b / a != b;
    product_by_widening[i] = (ulong)a * b > UINT_MAX;
    high_half[i] = (ulong)a * b >> 32;
    average[i] = ((ulong)a + b + 1) >> 1;
}
