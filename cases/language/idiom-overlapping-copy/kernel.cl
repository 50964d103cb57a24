kernel void slide(global int *down, global int *up, global int *smeared, int count)
{
    for (int i = 0; i < count; i++)
        down[i] = down[i + 1];
    for (int i = count; i > 0; i--)
        up[i] = up[i - 1];
    /* This one reads what it has just written, so it is no memmove. */
    for (int i = 0; i < count; i++)
        smeared[i + 2] = smeared[i];
}
