/* Items that skip a branch hold a zero divisor and a wild index. */
kernel void masked_operations(global const int *in, global int *out)
{
    int id = get_global_id(0);
    int divisor = in[id] % 4;
    long index = divisor ? id : 1L << 40;
    int result = -1;
    if (divisor)
        result = 1200 / divisor + in[index];
    out[id] = result;
}
