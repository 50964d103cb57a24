struct item { int item; };

kernel void first(global int *out)
{
    constant int table[2] = {1, 2};
    local int cells[2];
    size_t zero = get_global_id(0);
    cells[zero] = 20;
    out[0] = table[zero];
    {
        int cells = 300;
        out[2] = cells;
    }
    out[1] = cells[0];

    /* A variable may hide a built-in function, and share its name with a tag and a field. */
    int length = 4;
    struct item item = {length};
    out[3] = item.item;
}

kernel void second(global int *out)
{
    constant int table[2] = {5, 6};
    local long cells[8];
    size_t zero = get_global_id(0);
    cells[7 - zero] = 60;
    out[0] = table[zero];
    out[1] = cells[7];
}
