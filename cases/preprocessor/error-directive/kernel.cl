#ifndef TILE
#error the tile size is missing
#endif

kernel void tiled(global int *out)
{
    *out = TILE;
}
