kernel void report(global int *format, global float *limits, global float *constants)
{
    *format++ = FLT_DIG;
    *format++ = FLT_MANT_DIG;
    *format++ = FLT_MAX_10_EXP;
    *format++ = FLT_MAX_EXP;
    *format++ = FLT_MIN_10_EXP;
    *format++ = FLT_MIN_EXP;
    *format++ = FLT_RADIX;
    *format++ = sizeof(M_PI_F);

    *limits++ = FLT_MAX;
    *limits++ = FLT_MIN;
    *limits++ = FLT_EPSILON;
    *limits++ = MAXFLOAT;
    *limits++ = HUGE_VALF;
    *limits++ = INFINITY;
    *limits++ = NAN;

    *constants++ = M_E_F;
    *constants++ = M_LOG2E_F;
    *constants++ = M_LOG10E_F;
    *constants++ = M_LN2_F;
    *constants++ = M_LN10_F;
    *constants++ = M_PI_F;
    *constants++ = M_PI_2_F;
    *constants++ = M_PI_4_F;
    *constants++ = M_1_PI_F;
    *constants++ = M_2_PI_F;
    *constants++ = M_2_SQRTPI_F;
    *constants++ = M_SQRT2_F;
    *constants++ = M_SQRT1_2_F;
}
