/* Each variant adds one mistake to a program that builds without it. */
#if defined(constant_without_value)
constant int fixed;
#elif defined(local_in_function)
void helper(void) { local int shared; }
#elif defined(global_variable_in_1_2)
global int counter = 0;
#elif defined(private_pointer_argument)
kernel void wrong(int *p) {}
#endif

kernel void valid(global int4 *out)
{
#if defined(write_to_constant)
    constant int fixed = 1;
    fixed = 2;
#elif defined(local_with_value)
    local int shared = 1;
#elif defined(global_to_local_pointer)
    local int4 *shared = out;
#endif
    *out = 1;
}
