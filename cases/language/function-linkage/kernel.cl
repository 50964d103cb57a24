#define RESULT int
#include "language/folded-and-loaded.h"

static int internal(int x) { return x + 1; }
static inline int internal_inline(int x) { return x + 10; }
inline int external_inline(int x) { return x + 100; }
extern int external_inline(int x);
int defined_later(int x);
static int name_length(void) { return sizeof __func__ - 1; }

CHECKS(out, one)
{
    *out++ = internal(one);
    *out++ = internal_inline(one);
    *out++ = external_inline(one);
    *out++ = defined_later(one);
    *out++ = name_length();
}

int defined_later(int x)
{
    return internal(x) + 1000;
}
