#define TWICE(x) (2 * (x))
#define PASTE(a, b) a##b
#define EXPAND_AND_PASTE(a, b) PASTE(a, b)
#define TEXT(x) #x
#define EXPANDED_TEXT(x) TEXT(x)
#define APPLY(f, x) f(x)
#define NUMBER 123
#define SPLIT_LINE 4 + \
    5

kernel void expand(global int *out)
{
    int NUMBER4 = 7, TWICE = 9, itself = 10;
#define itself (itself + 1)

    *out++ = TWICE(TWICE(1 + 2));
    *out++ = TWICE;
    *out++ = itself;
    *out++ = PASTE(NUMBER, 4);
    *out++ = EXPAND_AND_PASTE(NUMBER, 4);
    *out++ = PASTE(, 5) PASTE(<, <) 1;
    *out++ = APPLY(TWICE, 21);
    *out++ = sizeof TEXT(NUMBER);
    *out++ = sizeof EXPANDED_TEXT(NUMBER);
    *out++ = sizeof TEXT(  a   "\n"  );
    *out++ = SPLIT_LINE;
#undef NUMBER
#define NUMBER 321
    *out++ = NUMBER;
}
