/* The conditional store must not become an unconditional one, nor stay in a register. */
kernel void loop_taking_turns(global const int *in, global int2 *out)
{
    local int total;
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    if (me == 0)
        total = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    int seen = -1;
    for (int turn = n - 1; turn >= 0; turn--) {
        if (me == turn) {
            seen = total;
            total += in[id];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[id] = (int2)(seen, total);
}
