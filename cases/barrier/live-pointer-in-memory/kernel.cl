/* No store names the variables: all go through a table of pointers. */
kernel void live_pointer_in_memory(global const int *in, global int *out, int slot)
{
    int id = get_global_id(0), me = get_local_id(0);
    int first = 0, second = 0;
    int *table[2] = {&first, &second};
    barrier(CLK_LOCAL_MEM_FENCE);
    *table[slot] = in[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    *table[1 - slot] += me;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = 100 * first + second;
}
