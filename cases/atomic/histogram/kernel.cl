/* Counts the squares modulo 7. Neighbouring items hit the same bin, and some bins stay empty. */
kernel void histogram(global uint *bins, uint count)
{
    local uint partial[7];
    size_t me = get_local_id(0);
    if (me < 7)
        partial[me] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_global_id(0); i < count; i += get_global_size(0))
        atomic_inc(&partial[i * i % 7]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 7 && partial[me] != 0)
        atomic_add(&bins[me], partial[me]);
}
