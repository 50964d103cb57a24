#define RESULT int
#include "language/folded-and-loaded.h"

typedef struct { int x, y; } point;
typedef struct { char kind; point corners[2]; } shape;

CHECKS(out, one)
{
    int partial[40] = {5 * one, 6};
    int sparse[] = {[6] = 60, [2] = 20, 30 * one};
    short grid[3][3] = {{1}, {2, 3}, 4, 5 * one};
    shape named = {.corners[1].y = 8 * one, .kind = 'k'};
    int4 vectors[3] = {(int4)(one), (int4)(1, 2, 3, 4)};

    *out++ = partial[one];
    *out++ = partial[39 * one];
    *out++ = sizeof sparse / sizeof *sparse;
    *out++ = sparse[3 * one];
    *out++ = sparse[5 * one];
    *out++ = grid[one][one];
    *out++ = grid[2 * one][one];
    *out++ = grid[one - 1][2];
    *out++ = named.corners[one].y;
    *out++ = named.corners[one].x;
    *out++ = named.kind;
    *out++ = vectors[one].z;
    *out++ = vectors[2 * one].w;
    *out++ = ((point){.y = 4 * one}).y;
    *out++ = ((int[]){7, 8, 9})[2 * one];

    point swapped = {one, 2};
    swapped = (point){swapped.y, swapped.x};
    *out++ = swapped.x * 10 + swapped.y;
}
