/* The math functions that MPFR lacks, or defines otherwise than OpenCL C. */
#pragma once

#include "reference.h"

int exact_pown(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode);
int exact_powr(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode);
int exact_rootn(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode);
int exact_ldexp(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr n, mpfr_rnd_t mode);
int exact_reciprocal(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode);

/* As fmax and fmin, which may take either of two zeros. */
void allow_greater(Outcome *outcome, double x, double y);
void allow_lesser(Outcome *outcome, double x, double y);

void reference_anything(Outcome *outcome, const Call *call);
void reference_copysign(Outcome *outcome, const Call *call);
void reference_cosine(Outcome *outcome, const Call *call);
void reference_floor(Outcome *outcome, const Call *call);
void reference_fmax(Outcome *outcome, const Call *call);
void reference_fmin(Outcome *outcome, const Call *call);
void reference_fract(Outcome *outcome, const Call *call);
void reference_frexp(Outcome *outcome, const Call *call);
void reference_frexp_exponent(Outcome *outcome, const Call *call);
void reference_gamma_sign(Outcome *outcome, const Call *call);
void reference_ilogb(Outcome *outcome, const Call *call);
void reference_lgamma(Outcome *outcome, const Call *call);
void reference_logb(Outcome *outcome, const Call *call);
void reference_mad(Outcome *outcome, const Call *call);
void reference_maxmag(Outcome *outcome, const Call *call);
void reference_minmag(Outcome *outcome, const Call *call);
void reference_modf(Outcome *outcome, const Call *call);
void reference_nan(Outcome *outcome, const Call *call);
void reference_nextafter(Outcome *outcome, const Call *call);
void reference_quotient(Outcome *outcome, const Call *call);
void reference_rsqrt(Outcome *outcome, const Call *call);
void reference_trunc(Outcome *outcome, const Call *call);
