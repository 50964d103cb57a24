/* Every byte is the same, so the order of the lanes does not matter. */
kernel void reinterpret(global int *out)
{
    *out++ = as_uchar4(0x07070707).x;
    *out++ = as_int((short2)(0x0101));
}
