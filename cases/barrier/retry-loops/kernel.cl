/* The loops look uniform, since every item starts from the same guess, but their trips differ. */
kernel void retry_loops(global int *out)
{
    local int total;
    int id = get_global_id(0), me = get_local_id(0);
    int guess, found = 0;
    if (me == 0)
        total = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    do {
        guess = found;
        found = atomic_cmpxchg(&total, guess, guess + 1);
    } while (found != guess);
    barrier(CLK_LOCAL_MEM_FENCE);
    do {
        guess = found;
        found = atomic_cmpxchg(&total, guess, guess + 100);
    } while (found != guess);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = total;
}
