constant char constant_byte = 1;
constant long16 constant_wide = (long16)(2);

/* The volatile hides the address from a compiler that would assume the answer. */
static uint misalignment(uintptr_t address, uint alignment)
{
    volatile uintptr_t hidden = address;
    return hidden % alignment;
}

#define MISALIGNMENT(variable) misalignment((uintptr_t)&(variable), sizeof(variable))

kernel void measure(global uint *in_private, global uint *in_local, global uint *in_constant,
                    global uint *arguments, local char *odd_bytes, local long16 *wide_argument,
                    global long16 *wide_buffer)
{
    char private_byte;
    long16 private_wide;
    float3 private_three;
    local char local_bytes[3];
    local long16 local_wide;
    local int4 local_four;

    *in_private++ = MISALIGNMENT(private_byte);
    *in_private++ = MISALIGNMENT(private_wide);
    *in_private++ = MISALIGNMENT(private_three);
    *in_local++ = MISALIGNMENT(local_bytes[1]);
    *in_local++ = MISALIGNMENT(local_wide);
    *in_local++ = MISALIGNMENT(local_four);
    *in_constant++ = MISALIGNMENT(constant_byte);
    *in_constant++ = MISALIGNMENT(constant_wide);
    *arguments++ = MISALIGNMENT(*odd_bytes);
    *arguments++ = MISALIGNMENT(*wide_argument);
    *arguments++ = MISALIGNMENT(*wide_buffer);
}
