#define ALIGNMENT(type) (sizeof(struct { char first; type second; }) - sizeof(type))
#define ALL_WIDTHS(measure, T) \
    (uint8)(measure(T), measure(T##2), measure(T##3), measure(T##4), measure(T##8), \
            measure(T##16), 0, 0)

kernel void measure(global uint8 *sizes, global uint8 *alignments, global int *relations)
{
    *sizes++ = ALL_WIDTHS(sizeof, char);
    *sizes++ = ALL_WIDTHS(sizeof, uchar);
    *sizes++ = ALL_WIDTHS(sizeof, short);
    *sizes++ = ALL_WIDTHS(sizeof, ushort);
    *sizes++ = ALL_WIDTHS(sizeof, int);
    *sizes++ = ALL_WIDTHS(sizeof, uint);
    *sizes++ = ALL_WIDTHS(sizeof, long);
    *sizes++ = ALL_WIDTHS(sizeof, ulong);
    *sizes++ = ALL_WIDTHS(sizeof, float);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, char);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, uchar);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, short);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, ushort);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, int);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, uint);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, long);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, ulong);
    *alignments++ = ALL_WIDTHS(ALIGNMENT, float);

    *relations++ = sizeof(half);
    *relations++ = sizeof(size_t) == sizeof(ptrdiff_t);
    *relations++ = sizeof(uintptr_t) == sizeof(intptr_t);
    *relations++ = (char)-1 < 0;
    *relations++ = (size_t)-1 > 0;
    *relations++ = vec_step(char3);
    *relations++ = vec_step(*sizes);
    *relations++ = vec_step(float);
}
