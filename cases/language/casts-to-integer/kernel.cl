#define RESULT long
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    *out++ = (int)(2.75f * one);
    *out++ = (int)(-2.75f * one);
    *out++ = (uint)(-0.75f * one);
    *out++ = (uchar)(255.5f * one);
    *out++ = (char)(-128.5f * one);
    *out++ = (int)(-0x1p31f * one);
    *out++ = (uint)(0x1.fffffep31f * one);
    *out++ = (long)(-0x1.000002p40f * one);
    *out++ = (ulong)(0x1.8p63f * one) >> 60;
    *out++ = (uchar)(-one);
    *out++ = (ushort)(char)(-2 * one);
    *out++ = (uint)(short)(-one);
    *out++ = (uint)(0x123456789L * one);
    *out++ = (bool)(256 * one);
    *out++ = (bool)(0x100000000L * one);
    *out++ = (bool)(0.25f * one);
    *out++ = (bool)(-0.0f * one);
    *out++ = (bool)(NAN * one);
    *out++ = ((int4)(-3.75f * one)).w;
    *out++ = ((uchar8)(0x1ff * one)).s7;
    *out++ = ((long3)((char)-one)).z;
}
