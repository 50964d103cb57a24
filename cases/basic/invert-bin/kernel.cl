kernel void invert(global const uchar *bytes, global uchar *inverted)
{
    size_t i = get_global_id(0);
    inverted[i] = ~bytes[i];
}
