kernel void apply(global const int *as, global const int *bs, global int *signed_min,
                  global int *signed_max, global uint *unsigned_min, global uchar *clamped,
                  global int *three_way, global int *in_range)
{
    size_t i = get_global_id(0);
    int a = as[i];
    int b = bs[i];
    signed_min[i] = a < b ? a : b;
    signed_max[i] = a > b ? a : b;
    unsigned_min[i] = (uint)a < (uint)b ? a : b;
    clamped[i] = a < 0 ? 0 : a > 255 ? 255 : a;
    three_way[i] = (a > b) - (a < b);
    in_range[i] = a >= -2 && a <= 255;
}
