kernel void use_first(global int *out)
{
    *out = scale(FACTOR + 1);
}
