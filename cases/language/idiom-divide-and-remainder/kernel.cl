kernel void apply(global const int *a_in, global const int *b_in, global int *quotient,
                  global int *leftover, global int *rounded_down)
{
    size_t i = get_global_id(0);
    int a = a_in[i];
    int b = b_in[i];
    quotient[i] = a / b;
    leftover[i] = a % b;
    rounded_down[i] = a / b * b;
}
