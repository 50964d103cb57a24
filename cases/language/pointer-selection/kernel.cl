constant int low_table[2] = {100, 101};
constant int high_table[2] = {200, 201};

typedef struct {
    global const int *from;
    local int *through;
    constant int *table;
} route;

kernel void choose(global const int *first, global const int *second, global int *by_condition,
                   global int *by_array, global int *by_struct, global int *by_swapping)
{
    int i = get_global_id(0);
    local int left[2], right[2];
    left[i] = 30 + i;
    right[i] = 40 + i;

    by_condition[i] = (i ? second : first)[i] + (i ? high_table : low_table)[i];

    global const int *buffers[2] = {second, first};
    by_array[i] = buffers[i][i];

    route routes[2] = {{first, left, high_table}, {second, right, low_table}};
    by_struct[i] = routes[i].from[i] + routes[i].through[i] + routes[i].table[i];

    local int *front = left, *back = right;
    for (int round = 0; round <= i; round++) {
        local int *spare = front;
        front = back;
        back = spare;
    }
    by_swapping[i] = front[i];
}
