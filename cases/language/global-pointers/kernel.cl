global int cells[4] = {10, 20, 30, 40};
global int *global cursor = &cells[1];

kernel void take(global int *out)
{
    *out = *cursor++;
}
