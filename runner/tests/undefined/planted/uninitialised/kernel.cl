kernel void k(global int *out)
{
    int unset;
    if (unset)
        *out = 7;
    else
        *out = 7;
}
