/* There is no barrier, but drivers that vectorise across items must mask each exit. */
kernel void divergent_loops(global const int *in, global int *out, int rounds)
{
    int id = get_global_id(0), me = get_local_id(0);
    int sum = 0;
    for (int round = 0; round < rounds; round++) {
        for (int k = 0; k < in[id]; k++) {
            if (k % 3 == me % 3)
                continue;
            if (k > 6)
                break;
            sum += k;
        }
        out[id] = sum;
        if (me % 4 == round)
            return;
    }
}
