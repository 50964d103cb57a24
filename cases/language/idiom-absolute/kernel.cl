kernel void apply(global const int *a_in, global int *by_selection, global int *by_mask,
                  global int *negative, global uchar *of_char)
{
    size_t i = get_global_id(0);
    int a = a_in[i];
    by_selection[i] = a < 0 ? -a : a;
    by_mask[i] = (a ^ a >> 31) - (a >> 31);
    negative[i] = a > 0 ? -a : a;
    of_char[i] = (char)a < 0 ? -(char)a : (char)a;
}
