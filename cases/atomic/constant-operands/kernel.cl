#define RECORD(call)                 \
    *cells = -5;                     \
    returned_and_left->x = call;     \
    returned_and_left++->y = *cells

/* An optimiser turns these into loads, stores or other atomics. */
kernel void constant_operands(global int2 *returned_and_left, volatile SPACE int *cells)
{
    volatile SPACE uint *as_unsigned = (volatile SPACE uint *)cells;
    RECORD(atomic_add(cells, 0));
    RECORD(atomic_sub(cells, -1));
    RECORD(atomic_or(cells, 0));
    RECORD(atomic_or(cells, -1));
    RECORD(atomic_and(cells, -1));
    RECORD(atomic_and(cells, 0));
    RECORD(atomic_xor(cells, -1));
    RECORD(atomic_min(cells, INT_MIN));
    RECORD(atomic_max(cells, INT_MIN));
    RECORD(atomic_min(as_unsigned, 0u));
    RECORD(atomic_max(as_unsigned, 0u));
    RECORD(atomic_cmpxchg(cells, -5, -5));
}
