/* Loading the operand again after the barrier, in place of saving it, gives another value. */
kernel void global_in_place(global const int *in, global int *out)
{
    int id = get_global_id(0), me = get_local_id(0), n = get_local_size(0);
    out[id] = in[id];
    barrier(CLK_GLOBAL_MEM_FENCE);
    int mirrored = out[id - me + n - 1 - me];
    int first = out[id - me];
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[id] = 100 * mirrored;
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[id] += first;
}
