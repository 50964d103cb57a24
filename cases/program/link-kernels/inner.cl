kernel void inner(global int *out)
{
    int i = get_global_id(0);
    out[i] = 5 + i;
    if (i == 1)
        printf("inner %d\n", out[i]);
}
