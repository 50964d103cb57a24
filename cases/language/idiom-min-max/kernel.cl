kernel void apply(global const int *a_in, global const int *b_in, global int *signed_min,
                  global int *signed_max, global uint *unsigned_min, global uchar *clamped,
                  global int *three_way, global int *in_range)
{
    size_t i = get_global_id(0);
    int a = a_in[i];
    int b = b_in[i];
    signed_min[i] = a < b ? a : b;
    signed_max[i] = a > b ? a : b;
    unsigned_min[i] = (uint)a < (uint)b ? a : b;
    clamped[i] = a < 0 ? 0 : a > 255 ? 255 : a;
    three_way[i] = (a > b) - (a < b);
    in_range[i] = a >= -2 && a <= 255;
}
