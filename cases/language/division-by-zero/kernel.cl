/* The kernel must carry on past each division. */
kernel void divide(global const int *in, global int *by_zero, global int *overflow,
                   global int *finished)
{
    int zero = in[0], minus1 = in[1], lowest = in[2];
    by_zero[0] = 7 / zero;
    by_zero[1] = 9UL % zero;
    overflow[0] = lowest / minus1;
    *finished = 1;
}
