/* Each variant adds one mistake to a program that builds without it. */
#if defined(missing_header)
#include "no-such-header.h"
#elif defined(too_few_arguments)
#define ADD(a, b) a + b
constant int sum = ADD(1);
#elif defined(unknown_directive)
#defne TYPO 1
#endif

kernel void valid(global int4 *out)
{
    *out = 1;
}
