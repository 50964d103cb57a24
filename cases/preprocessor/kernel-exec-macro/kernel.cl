__kernel_exec(4, float4) void first(global int *out)
{
    out[0] = 1;
}

kernel_exec(1, int) void second(global int *out)
{
    first(out);
    out[1] = 2;
}
