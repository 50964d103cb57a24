typedef struct { char c; long l; short s; } padded;
typedef struct { char c; float3 v; char tail; } with_three;
typedef struct { char c; padded inner[2]; char tail; } nested;
typedef union { char bytes[9]; int i; short2 s; } overlay;
typedef struct __attribute__((packed)) { char c; int i; padded inner; } tight;
typedef struct { char c; int i __attribute__((packed)); short s; } one_tight;
typedef struct { short s[3]; } __attribute__((aligned(8))) rounded;
typedef struct { char c; int i __attribute__((aligned(16))); } one_aligned;
typedef struct __attribute__((packed, aligned(2))) { char c; int i; } tight_even;
typedef enum __attribute__((packed)) { SMALL = 200 } one_byte;
typedef enum __attribute__((packed)) { MEDIUM = 300 } two_bytes;
enum { FIRST, SECOND, NEGATIVE = -5, NEXT, SUM = SECOND + 10, LARGEST = INT_MAX };

#define OFFSET(variable, field) ((char *)&(variable).field - (char *)&(variable))

kernel void measure(global int *plain, global int *attributes, global int *enums)
{
    padded p;
    with_three w;
    nested n;
    *plain++ = sizeof(padded);
    *plain++ = OFFSET(p, s);
    *plain++ = sizeof(with_three);
    *plain++ = OFFSET(w, tail);
    *plain++ = sizeof(nested);
    *plain++ = OFFSET(n, inner[1].l);
    *plain++ = sizeof(overlay);
    *plain++ = sizeof(short3[2][5]);

    tight t;
    one_tight o;
    one_aligned a;
    *attributes++ = sizeof(tight);
    *attributes++ = OFFSET(t, inner);
    *attributes++ = sizeof(one_tight);
    *attributes++ = OFFSET(o, s);
    *attributes++ = sizeof(rounded);
    *attributes++ = sizeof(one_aligned);
    *attributes++ = OFFSET(a, i);
    *attributes++ = sizeof(tight_even);

    *enums++ = sizeof(one_byte);
    *enums++ = sizeof(two_bytes);
    *enums++ = NEXT;
    *enums++ = SUM;
    *enums++ = LARGEST;
}
