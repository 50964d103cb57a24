kernel void number(global int *out)
{
    out[get_global_id(0)] = get_global_id(0) + 1;
}

kernel void follow(global const int *in, global int *out)
{
    size_t i = get_global_id(0);
    out[i] = in[i] + 1024;
}
