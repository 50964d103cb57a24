kernel void apply(global const uint *as, global const uint *bs, global int *carry,
                  global int *product_by_division, global int *product_by_widening,
                  global uint *high_half, global uint *average)
{
    size_t i = get_global_id(0);
    uint a = as[i];
    uint b = bs[i];
    carry[i] = a + b < a;
    product_by_division[i] = a != 0 && a * b / a != b;
    product_by_widening[i] = (ulong)a * b > UINT_MAX;
    high_half[i] = (ulong)a * b >> 32;
    average[i] = ((ulong)a + b + 1) >> 1;
}
