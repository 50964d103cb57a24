kernel void test(global int *no_global, constant int *no_constant, global const int *present,
                 global int *out)
{
    *out++ = no_global == 0;
    *out++ = no_constant == 0;
    *out++ = present == 0;
    *out++ = no_global ? *no_global : *present;
}
