kernel void apply(global const float *a_in, global float *plus_zero, global float *zero_minus,
                  global float *times_zero, global float *minus_itself, global int *equals_itself,
                  global int *not_less)
{
    size_t i = get_global_id(0);
    float a = a_in[i];
    plus_zero[i] = a + 0.0f;
    zero_minus[i] = 0.0f - a;
    times_zero[i] = a * 0.0f;
    minus_itself[i] = a - a;
    equals_itself[i] = a == a;
    not_less[i] = !(a < 1.0f);
}
