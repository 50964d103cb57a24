static int collatz_steps(uint n)
{
    int steps = 0;
    for (; n != 1; steps++)
        n = n & 1 ? 3 * n + 1 : n / 2;
    return steps;
}

/* continue in a do loop goes to the condition, and the body runs at least once. */
static int odd_numbers_seen(int x)
{
    int seen = 0;
    do {
        if (x % 2 == 0)
            continue;
        seen++;
    } while (--x > 0);
    return seen;
}

static int nested_exits(int x)
{
    int count = 0;
    for (int a = 0; a < x; a++) {
        if (a % 3 == 1)
            continue;
        for (int b = 0;; b++) {
            if (b > a)
                break;
            if ((a ^ b) & 1)
                continue;
            count++;
        }
        if (count > 20)
            break;
    }
    return count;
}

/* The counter passes 255 and wraps. */
static int wrapping_trips(uchar end)
{
    int trips = 0;
    for (uchar at = 250; at != end; at += 3)
        trips++;
    return trips;
}

kernel void apply(global const int *x_in, global int *collatz, global int *do_continue,
                  global int *nested, global int *wrapping)
{
    size_t i = get_global_id(0);
    int x = x_in[i];
    collatz[i] = collatz_steps(x + 1);
    do_continue[i] = odd_numbers_seen(x);
    nested[i] = nested_exits(x);
    wrapping[i] = wrapping_trips(x);
}
