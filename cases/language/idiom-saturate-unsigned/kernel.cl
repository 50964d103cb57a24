kernel void apply(global const uint *a_in, global const uint *b_in, global uint *sum,
                  global uint *difference)
{
    size_t i = get_global_id(0);
    uint a = a_in[i];
    uint b = b_in[i];
    sum[i] = a + b < a ? UINT_MAX : a + b;
    difference[i] = a > b ? a - b : 0;
}
