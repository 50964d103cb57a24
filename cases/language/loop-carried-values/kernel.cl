/* Each trip reads the value that the trip before is about to lose. */
static int fibonacci(int n)
{
    int a = 0, b = 1;
    while (n--) {
        int next = a + b;
        a = b;
        b = next;
    }
    return a;
}

kernel void apply(global const int *x_in, global int *carried)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    carried[i] = fibonacci(x);
}
