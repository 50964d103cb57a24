kernel void exact(global const float2 *in, global float *quotient, global float *root)
{
    size_t i = get_global_id(0);
    quotient[i] = in[i].x / in[i].y;
    root[i] = sqrt(in[i].x);
}
