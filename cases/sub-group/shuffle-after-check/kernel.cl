#include "parallel/sub-group.h"

/* The early return makes the shuffle look divergent, though every lane reaches it. */
kernel void shuffle_after_check_agree(global const int *in, global int *reversed)
{
    GATHER(int, in);
    int want = lanes[size - 1 - lane];
    if (x > 100)
        return;
    reversed[id] = sub_group_shuffle(x, size - 1 - lane) == want;
}
