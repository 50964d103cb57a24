typedef struct {
    int val1;
    int val2;
    char pad;
} __attribute__((aligned(4))) item;

typedef struct {
    char first;
    item second;
} holder;

/* OpenCL C has no offsetof. */
#define BYTES_BETWEEN(from, to) ((char *)&(to) - (char *)&(from))

kernel void measure(global uint *size, global uint *size_of_three, global uint *field_offsets,
                    global uint *offset_after_char, global uint *stride)
{
    item items[3];
    holder held;
    *size = sizeof(item);
    *size_of_three = sizeof items;
    field_offsets[0] = BYTES_BETWEEN(items[0], items[0].val1);
    field_offsets[1] = BYTES_BETWEEN(items[0], items[0].val2);
    field_offsets[2] = BYTES_BETWEEN(items[0], items[0].pad);
    *offset_after_char = BYTES_BETWEEN(held, held.second);
    *stride = BYTES_BETWEEN(items[1], items[2]);
}
