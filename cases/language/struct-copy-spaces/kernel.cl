typedef struct {
    char c;
    int list[5];
    short s;
} record;

constant record model = {1, {2, 3, 4, 5, 6}, 7};

kernel void copy(constant record *in, global record *out, local record *scratch, int one)
{
    local record shared;
    record own[2] = {model, *in};
    shared = own[one];
    scratch[one] = shared;
    scratch[0] = model;
    own[one].list[one] = 99;

    *out++ = scratch[one];
    *out++ = scratch[one - 1];
    *out++ = own[one];
    *out++ = one ? model : *in;
    *out = out[-2];
}
