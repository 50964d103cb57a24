/* Vectorisers turn these branches into masks. The masked lanes must have no effect. */
kernel void guarded(global const int *table, global int *loaded, global int *stored,
                    global int *divided)
{
    int i = get_global_id(0), divisor = table[i % 4];
    int far_away = i < 4 ? i : 0x10000000 + i;
    loaded[i] = far_away < 4 ? table[far_away] : -1;
    if (divisor > 0)
        stored[i] = i;
    divided[i] = divisor ? 12 / divisor : 99;
}
