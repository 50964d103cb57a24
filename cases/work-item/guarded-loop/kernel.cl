/* Loop generators write such bounds. The guard admits all of group 0 and item 0 of group 1. */
kernel void guarded_loop(global int *out)
{
    int id = get_global_id(0), me = get_local_id(0);
    int n = get_local_size(0), group = get_group_id(0);
    if (n - n * group - me >= 0) {
        int first = group == 0 && me == 0 ? 0 : 2 * me - 1;
        int last = group == 1 && me == 0 ? 4 : 2 * me;
        for (int k = first; k <= last; k++)
            out[id] += k + 10;
    }
}
