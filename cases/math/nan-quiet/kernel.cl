// Goldens treat all NaNs alike, so the kernel extracts the bits that make one quiet.
kernel void nan_quiet(global const BITS4 *codes, global BITS *scalar, global BITS4 *vector)
{
    for (int i = 0; i < 4; i++)
        scalar[i] = AS_BITS(nan(((global const BITS *)codes)[i])) & QUIET_NAN;
    vector[0] = AS_BITS4(nan(codes[0])) & (BITS)QUIET_NAN;
}
