static int days_in(int month)
{
    switch (month) {
    case 2: return 28;
    case 4: case 6: case 9: case 11: return 30;
    case 1: case 3: case 5: case 7: case 8: case 10: case 12: return 31;
    default: return -1;
    }
}

static char letter(int x)
{
    switch (x & 3) {
    case 0: return 'n';
    case 1: return 'e';
    case 2: return 's';
    default: return 'w';
    }
}

kernel void apply(global const int *x_in, global int *table, global char *two_bit_selector,
                  global int *bit_mask)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    table[i] = days_in(x);
    two_bit_selector[i] = letter(x);
    bit_mask[i] = x == 2 || x == 3 || x == 5 || x == 7 || x == 11 || x == 13;
}
