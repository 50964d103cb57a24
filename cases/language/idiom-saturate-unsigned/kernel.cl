kernel void apply(global const uint *as, global const uint *bs, global uint *sum,
                  global uint *difference)
{
    size_t i = get_global_id(0);
    uint a = as[i];
    uint b = bs[i];
    sum[i] = a + b < a ? UINT_MAX : a + b;
    difference[i] = a > b ? a - b : 0;
}
