kernel void alias(global int *a, global int *b)
{
    a[0] += 1;
    b[0] += 3;
    a[1] = a[0];
    b[2] = a == b;
}
