kernel void apply(global const int *as, global const int *bs, global int *quotient,
                  global int *leftover, global int *rounded_down)
{
    size_t i = get_global_id(0);
    int a = as[i];
    int b = bs[i];
    quotient[i] = a / b;
    leftover[i] = a % b;
    rounded_down[i] = a / b * b;
}
