#ifndef ONLY_FAR_H
#define ONLY_FAR_H

#include "deeper/nested.h"

int only_far(void)
{
    return 20;
}

#endif
