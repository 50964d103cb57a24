#define RESULT int4
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    int4 v = (int4)(1, 2, 3, 4) * one;
    *out++ = v.abgr;
    *out++ = v.rgb.bbgr;
    v.ar = (int2)(8, 9);
    *out++ = v;
}
