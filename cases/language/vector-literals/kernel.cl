#define RESULT int8
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    int2 two = (int2)(1, 2) * one;
    int3 three = (int3)(3, 4, 5) * one;
    int4 four = (int4)(6, 7, 8, 9) * one;

    *out++ = (int8)(7 * one);
    *out++ = (int8)(two, three, three);
    *out++ = (int8)(three, 0, four);
    *out++ = (int8)(0, four, three);
    *out++ = (int8)(four.w, two.yx, four.zx, three.zzx);
    *out++ = (int8)((int4)((int2)(one), two), (int4)(0, (int3)(two, 9)));
    *out++ = (int8)(1.75f * one, 'a', (uchar)-one, (char)-one, four);
    *out++ = ((int16)(three, four, two, three, four)).hi;
    *out++ = (int8)(((int4)(1, 2, 3, 4)).wz, four.s3210, two);
}
