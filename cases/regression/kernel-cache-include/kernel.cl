/* This text never changes, so a cache keyed on it alone serves a stale program. */
#include "chosen.h"

kernel void report(void)
{
    printf(MACRO_TEXT);
    print_from_function();
}
