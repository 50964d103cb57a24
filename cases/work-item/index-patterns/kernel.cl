/* A vectoriser would like to make each of these one wide load. table[i] is i. */
kernel void index_patterns(global const int *table, global int *uchar_index, global int *char_index,
                           global int *masked_index, global int *uint_wrap, global int *reversed,
                           global int *halved, global int *swapped_pairs, global int *or_index,
                           global int *shifted_back, uint near_max)
{
    int id = get_global_id(0);
    uchar_index[id] = table[(uchar)(id + 250)];
    char_index[id] = table[128 + (char)(id + 120)];
    masked_index[id] = table[(id + 5) & 15];
    uint_wrap[id] = table[(uint)(id + near_max) % 256];
    reversed[id] = table[255 - id];
    halved[id] = table[id / 2];
    swapped_pairs[id] = table[id ^ 1];
    or_index[id] = table[id | 2];
    shifted_back[id] = table[(int)((uint)id << 28) >> 28 & 255];
}
