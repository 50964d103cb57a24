/* Nine bytes of fields, which the alignment rounds up to twelve. */
typedef struct {
    int val1;
    int val2;
    char pad;
} __attribute__((aligned(4))) item;

/* The copy through a second variable makes the compiler move the aggregate as a whole. */
static inline item make_item(void)
{
    const item model = {83, 31, 96};
    item copy;
    copy = model;
    return copy;
}
