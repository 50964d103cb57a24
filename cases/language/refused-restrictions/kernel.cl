/* Each variant adds one mistake to a program that builds without it. */
#if defined(kernel_returns_value)
kernel int wrong(void) { return 1; }
#elif defined(size_t_argument)
kernel void wrong(size_t n) {}
#elif defined(bool_in_struct_argument)
typedef struct { bool flag; } options;
kernel void wrong(options o) {}
#elif defined(event_argument)
kernel void wrong(event_t e) {}
#elif defined(bit_field)
struct wrong { int bits : 3; };
#elif defined(variadic_function)
int wrong(int first, ...) { return first; }
#endif

kernel void valid(global int4 *out)
{
#if defined(function_pointer)
    void (*pointer)(void);
#elif defined(variable_length_array)
    int cells[out->x];
#elif defined(register_variable)
    register int fast = 0;
#elif defined(undeclared_function)
    out->x = never_declared(1);
#endif
    *out = 1;
}
