#include "parallel/ring.h"

typedef struct {
    char tag;
    long wide;
    short list[3];
} record;

/* The struct has padding, and it is copied whole on both sides of the barrier. */
kernel void live_struct(global const int *in, global int4 *out, int slot)
{
    local record shelf[MAX_GROUP];
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    record mine = {me, (long)in[id] << 32, {1, 2, 3}};
    mine.list[me % 3] = in[id];
    shelf[me] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    record theirs = shelf[(me + 1) % n];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = (int4)(mine.tag, (int)(theirs.wide >> 32), mine.list[slot], theirs.list[slot]);
}
