#define RESULT int
#include "language/folded-and-loaded.h"

CHECKS(out, one)
{
    int grid[3][4];
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            grid[row][column] = 10 * row + column;
    int (*rows)[4] = grid + one;
    int *cell = *rows + 3, **handle = &cell;
    int3 triples[2] = {(int3)(1, 2, 3), (int3)(4, 5, 6)};

    *out++ = rows[1][2];
    *out++ = rows[-one][3];
    *out++ = cell[-2 * one];
    *out++ = (-one)[cell];
    *out++ = *(cell - (uchar)one);
    *out++ = *rows - cell;
    *out++ = (char *)rows - (char *)grid;
    *out++ = cell > *rows;
    *out++ = *--*handle;
    *out++ = *(int *)(uintptr_t)cell;
    *out++ = *(int *)(void *)cell;
    *out++ = (char *)(triples + one) - (char *)triples;
    *out++ = (triples + one)->y;
    *out++ = !cell;
}
