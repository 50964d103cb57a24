#include "parallel/ring.h"

/* A driver may interleave the items of a uniform loop, but here not all of them enter it. */
kernel void uniform_loop_in_branch(global long *trail, int trips)
{
    int id = get_global_id(0), me = get_local_id(0);
    if (me % 3 != 0) {
        for (int trip = 1; trip <= trips; trip++)
            visit(&trail[id], trip);
    }
    for (int trip = 0; trip < trips; trip++)
        if (trip == me)
            visit(&trail[id], 9);
}
