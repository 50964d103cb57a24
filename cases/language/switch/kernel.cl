static int falling(int x)
{
    int digits = 0;
    switch (x) {
    case 0: digits = digits * 10 + 1;
    case 1: digits = digits * 10 + 2; break;
    default: digits = digits * 10 + 3;
    case 5:
    case 6: digits = digits * 10 + 4; break;
    case -2: return -1;
    }
    return digits;
}

static int sparse(int x)
{
    switch (x) {
    case INT_MIN: return 1;
    case -2: return 2;
    case 1000: return 3;
    case INT_MAX: return 4;
    }
    return 0;
}

/* The labels differ only above bit 31. */
static int wide(long x)
{
    switch (x) {
    case 1: return 1;
    case 0x100000001: return 2;
    case 0x500000001: return 3;
    case -0x1ffffffff: return 4;
    }
    return 0;
}

kernel void apply(global const int *x_in, global int *fall_through, global int *sparse_labels,
                  global int *long_labels)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    fall_through[i] = falling(x);
    sparse_labels[i] = sparse(x);
    long_labels[i] = wide(x * 0x100000000L + 1);
}
