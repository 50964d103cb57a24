#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void report(global int *format, global double *limits, global double *constants)
{
    *format++ = DBL_DIG;
    *format++ = DBL_MANT_DIG;
    *format++ = DBL_MAX_10_EXP;
    *format++ = DBL_MAX_EXP;
    *format++ = DBL_MIN_10_EXP;
    *format++ = DBL_MIN_EXP;
    *format++ = sizeof(M_PI);

    *limits++ = DBL_MAX;
    *limits++ = DBL_MIN;
    *limits++ = DBL_EPSILON;
    *limits++ = HUGE_VAL;

    *constants++ = M_E;
    *constants++ = M_LOG2E;
    *constants++ = M_LOG10E;
    *constants++ = M_LN2;
    *constants++ = M_LN10;
    *constants++ = M_PI;
    *constants++ = M_PI_2;
    *constants++ = M_PI_4;
    *constants++ = M_1_PI;
    *constants++ = M_2_PI;
    *constants++ = M_2_SQRTPI;
    *constants++ = M_SQRT2;
    *constants++ = M_SQRT1_2;
}
