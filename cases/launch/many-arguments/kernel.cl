#define GROUP(n) constant int *c##n, char b##n, global const int *g##n, long l##n
#define REPORT(n) out[n] = (int4)(*c##n, b##n, *g##n, (int)l##n)

kernel void receive(GROUP(0), GROUP(1), GROUP(2), GROUP(3), GROUP(4), GROUP(5), GROUP(6), GROUP(7),
                    global int *unused, global int4 *out)
{
    REPORT(0);
    REPORT(1);
    REPORT(2);
    REPORT(3);
    REPORT(4);
    REPORT(5);
    REPORT(6);
    REPORT(7);
}
