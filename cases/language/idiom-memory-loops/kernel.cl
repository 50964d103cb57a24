kernel void fill_and_copy(global uchar *restrict filled, global int *restrict copied,
                          global const int *restrict source, global int *restrict by_way_of_local,
                          int count)
{
    local int shared[8];
    int own[8];
    for (int i = 0; i < count; i++)
        filled[i + 1] = 0xab;
    for (int i = 0; i < count; i++)
        copied[i + 1] = source[i];

    for (int i = 0; i < 8; i++)
        own[i] = -1;
    for (int i = 0; i < count; i++)
        own[i] = source[i];
    for (int i = 0; i <= count; i++)
        shared[i] = own[i];
    for (int i = 0; i <= count; i++)
        by_way_of_local[i] = shared[count - i];
}
