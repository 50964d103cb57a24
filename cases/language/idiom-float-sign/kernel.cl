kernel void apply(global const float *a_in, global const float *b_in, global float *cleared,
                  global float *flipped, global float *copied, global float *selected,
                  global float *lesser)
{
    size_t i = get_global_id(0);
    float a = a_in[i];
    float b = b_in[i];
    cleared[i] = as_float(as_uint(a) & 0x7fffffff);
    flipped[i] = as_float(as_uint(a) ^ 0x80000000);
    copied[i] = as_int(b) < 0 ? -3.0f : 3.0f;
    selected[i] = a < 0 ? -a : a;
    lesser[i] = a <= b ? a : b;
}
