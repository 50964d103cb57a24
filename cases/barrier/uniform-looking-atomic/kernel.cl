/* Each item files its ticket in the slot that the ticket names, after a barrier. */
kernel void uniform_looking_atomic(global int *out)
{
    local int next;
    int id = get_global_id(0), me = get_local_id(0);
    if (me == 0)
        next = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    int ticket = atomic_inc(&next);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id - me + ticket] = 100 * next + ticket;
}
