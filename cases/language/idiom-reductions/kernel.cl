kernel void reduce(global const char *in, global int *out, int count)
{
    int sum = 0, squares = 0, parity = 0, lowest = INT_MAX, negatives = 0, last_odd = -1;
    for (int i = 0; i < count; i++) {
        sum += in[i];
        squares += in[i] * in[i];
        parity ^= in[i];
        lowest = in[i] < lowest ? in[i] : lowest;
        negatives += in[i] < 0;
    }
    for (int i = 0; i < count; i++)
        if (in[i] & 1)
            last_odd = i;

    *out++ = sum;
    *out++ = squares;
    *out++ = parity;
    *out++ = lowest;
    *out++ = negatives;
    *out++ = last_odd;
}
