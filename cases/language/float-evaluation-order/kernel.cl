/* in[0] is 2^24, where floats are 2 apart, and the rest are 1. */
kernel void sums(global const float *in, global float *out, int count)
{
    float big = in[0], small = in[1], forwards = 0, backwards = 0;
    for (int i = 0; i < count; i++) {
        forwards += in[i];
        backwards += in[count - 1 - i];
    }
    *out++ = (big + small) - big;
    *out++ = (big + 1.0f) + 1.0f;
    *out++ = big + (small + small);
    *out++ = forwards;
    *out++ = backwards;
}
