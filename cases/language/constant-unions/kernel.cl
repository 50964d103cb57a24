typedef union { char c; int i; short pair[2]; } overlay;
typedef struct __attribute__((packed)) { char c; int i; long l; } tight;

constant overlay overlays[3] = {{.c = 1}, {.i = 0x12345678}, {.pair = {3, 4}}};
constant tight tights[2] = {{1, 2, 3}, {4, 5, 6}};

kernel void read_constants(global long *unions, global long *packed, int one)
{
    *unions++ = overlays[one - 1].c;
    *unions++ = overlays[one].i;
    *unions++ = overlays[2 * one].pair[one];
    *packed++ = tights[one].c;
    *packed++ = tights[one].i;
    *packed++ = tights[one].l;
}
