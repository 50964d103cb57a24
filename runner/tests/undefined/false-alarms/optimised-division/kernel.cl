kernel void k(global const int *in, global int *out)
{
    int a = in[0], b = in[1];
    out[0] = a / b;
    out[1] = a % b;
}
