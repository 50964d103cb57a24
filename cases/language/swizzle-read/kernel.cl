#define PASTE(a, b) a##b
#define VECTOR(type, width) PASTE(type, width)
#define T3 VECTOR(T, 3)
#define T4 VECTOR(T, 4)
#define T16 VECTOR(T, 16)

/* Lane n of the input holds n. */
kernel void swizzle(global const T16 *in, global T4 *out)
{
    T16 v = *in;
    T4 four = v.s4567;
    T3 three = v.s9ab;

    *out++ = four.wzyx;
    *out++ = four.xxww;
    *out++ = v.sFa05;
    *out++ = v.SbCdE;
    *out++ = v.lo.hi;
    *out++ = v.hi.even;
    *out++ = v.odd.odd;
    *out++ = v.even.hi.wzyx.yxwz;
    *out++ = v.sfedcba9876543210.odd.lo;
    *out++ = v.s12.yxyx;
    *out++ = four.s01230123.s7520;
    *out++ = three.zyxz;
    *out++ = (T4)(three.lo, three.even);
    *out++ = (T4)(three.hi.x, three.odd.x, four.lo.hi, four.odd.even);
    *out++ = (four + four.wwww).zxyw;
    *out++ = in->s3c3c;
}
