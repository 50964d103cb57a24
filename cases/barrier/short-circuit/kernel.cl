#include "parallel/ring.h"

/* Each operator hides a uniform branch around a call with barriers. */
kernel void short_circuit(global const int *in, global int *out, global long *trail)
{
    local int ring[MAX_GROUP];
    int id = get_global_id(0), group = get_group_id(0);
    int value = in[id];
    if (group == 0 && (value = pass(ring, value)) > 0)
        visit(&trail[id], 1);
    if (group == 0 || (value = pass(ring, value + 100)) < 0)
        visit(&trail[id], 2);
    out[id] = group == 0 ? value : pass(ring, value);
}
