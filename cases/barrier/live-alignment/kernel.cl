/* The sizes are no multiples of the alignments, so per-item copies need padding. */
kernel void live_alignment(global const int *in, global int4 *out, int slot)
{
    int id = get_global_id(0), me = get_local_id(0);
    char bytes[3] __attribute__((aligned(32)));
    int words[5] __attribute__((aligned(64))) = {0};
    /* Volatile, or the remainders would be folded from the declarations. */
    volatile size_t at_bytes = (size_t)bytes, at_words = (size_t)words;
    for (int k = 0; k < 3; k++)
        bytes[(me + k) % 3] = k;
    words[me % 5] = in[id];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = (int4)((int)(at_bytes % 32), (int)(at_words % 64), bytes[slot], words[me % 5]);
}
