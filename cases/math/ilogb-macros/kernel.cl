// Each macro has two possible values, so only the kernel can tell whether the library agrees with it.
kernel void ilogb_macros(global const T4 *zeros, global const T4 *nans,
                         global int *zero_gives_fp_ilogb0, global int *nan_gives_fp_ilogbnan)
{
    zero_gives_fp_ilogb0[0] = ilogb(zeros[0].x) == FP_ILOGB0;
    zero_gives_fp_ilogb0[1] = all(ilogb(zeros[0]) == FP_ILOGB0);
    zero_gives_fp_ilogb0[2] = ilogb((T)0) == FP_ILOGB0;

    nan_gives_fp_ilogbnan[0] = ilogb(nans[0].x) == FP_ILOGBNAN;
    nan_gives_fp_ilogbnan[1] = all(ilogb(nans[0]) == FP_ILOGBNAN);
    nan_gives_fp_ilogbnan[2] = ilogb((T)NAN) == FP_ILOGBNAN;
}
