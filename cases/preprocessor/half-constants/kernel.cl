#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void report(global int *format, global half *limits, global half *constants)
{
    *format++ = HALF_DIG;
    *format++ = HALF_MANT_DIG;
    *format++ = HALF_MAX_10_EXP;
    *format++ = HALF_MAX_EXP;
    *format++ = HALF_MIN_10_EXP;
    *format++ = HALF_MIN_EXP;
    *format++ = HALF_RADIX;
    *format++ = sizeof(M_PI_H);

    *limits++ = HALF_MAX;
    *limits++ = HALF_MIN;
    *limits++ = HALF_EPSILON;

    *constants++ = M_E_H;
    *constants++ = M_LOG2E_H;
    *constants++ = M_LOG10E_H;
    *constants++ = M_LN2_H;
    *constants++ = M_LN10_H;
    *constants++ = M_PI_H;
    *constants++ = M_PI_2_H;
    *constants++ = M_PI_4_H;
    *constants++ = M_1_PI_H;
    *constants++ = M_2_PI_H;
    *constants++ = M_2_SQRTPI_H;
    *constants++ = M_SQRT2_H;
    *constants++ = M_SQRT1_2_H;
}
