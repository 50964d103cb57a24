#define RESULT int
#include "language/folded-and-loaded.h"

int (^const successor)(int) = ^(int x) { return x + 1; };

CHECKS(out, one)
{
    int factor = 3 * one;
    struct { int list[2]; } held = {{4, 5}};
    int (^scale)(int) = ^(int x) { return x * factor; };
    int (^pick)(int) = ^(int i) { return held.list[i]; };
    factor = held.list[1] = 100;

    *out++ = scale(7);
    *out++ = pick(one);
    *out++ = successor(factor);
}
