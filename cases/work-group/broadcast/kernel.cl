#include "parallel/optional-types.h"

kernel void broadcast(global const T *in, global T *out, uint one)
{
    size_t me = get_local_linear_id();
    out[me] = work_group_broadcast(in[me], FROM);
}
