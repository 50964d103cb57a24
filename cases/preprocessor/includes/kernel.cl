#include <both.h>
#define HEADER "only-far.h"
#include HEADER
#include "only-far.h"

kernel void report(global int *out)
{
    *out++ = FROM_BOTH;
    *out++ = only_far();
    *out++ = NESTED;
#include "near/statement.h"
#include "near/statement.h"
}
