#include "parallel/ring.h"

/* Each item chooses its own targets, and reaches one private variable only by pointer. */
kernel void live_pointers(global const int *in, global int4 *out)
{
    local int ring[MAX_GROUP];
    local int other[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0);
    int even = 1, odd = 2;
    int *own = me & 1 ? &odd : &even;
    local int *cell = (me & 2 ? ring : other) + me;
    global int4 *result = out + id;
    ring[me] = other[me] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    *own = in[id];
    *cell = 7;
    barrier(CLK_LOCAL_MEM_FENCE);
    *own += 100;
    *result = (int4)(even, odd, ring[me], other[me]);
}
