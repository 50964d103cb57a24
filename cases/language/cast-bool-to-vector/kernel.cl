#define RESULT long
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    bool yes = one, no = !one;
    *out++ = ((uchar4)true).w;
    *out++ = ((int2)yes).y;
    *out++ = ((ushort8)yes).s5;
    *out++ = ((long3)yes).z;
    *out++ = ((int4)no).x;
}
