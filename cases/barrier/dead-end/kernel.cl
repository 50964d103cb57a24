#include "parallel/ring.h"

void require(bool holds)
{
    if (!holds)
        for (;;)
            continue;
}

/* An endless loop is how portable code stops on a failed assertion. */
kernel void dead_end(global const int *in, global int *out, int limit)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int value = in[id];
    if (me == 0)
        require(value < limit);
    value = pass(ring, value);
    require(value < limit);
    out[id] = 100 * value + me % 4;
}
