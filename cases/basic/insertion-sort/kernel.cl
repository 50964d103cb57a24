#define COUNT 6

typedef struct { char key; uchar place; } entry;

/* The sort is stable: equal keys keep their order. */
kernel void sort(global const char *keys, global uchar *order)
{
    size_t first = get_global_id(0) * COUNT;
    entry sorted[COUNT];
    for (int n = 0; n < COUNT; n++) {
        entry next = {keys[first + n], n};
        int at = n;
        for (; at > 0 && sorted[at - 1].key > next.key; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = next;
    }
    for (int n = 0; n < COUNT; n++)
        order[first + n] = sorted[n].place;
}
