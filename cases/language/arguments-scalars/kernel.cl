kernel void receive(char c, long l, uchar uc, short s, float f, ushort us, ulong ul, int i, uint ui,
                    global long *out)
{
    /* Each work-item changes its own copy, and the last one reports. */
    c++;
    if (get_global_id(0) != 3)
        return;
    *out++ = c;
    *out++ = l;
    *out++ = uc;
    *out++ = s;
    *out++ = f * 2;
    *out++ = us;
    *out++ = ul >> 1;
    *out++ = i;
    *out++ = ui;
}
