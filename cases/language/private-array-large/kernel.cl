#define SIZE 1024

kernel void own_array(global int *out, int stride)
{
    int me = get_global_id(0), cells[SIZE];
    /* An odd stride visits every cell. */
    for (int i = 0; i < SIZE; i++)
        cells[i * stride % SIZE] = 1000 * me + i;
    out[me] = cells[me * stride % SIZE];
}
