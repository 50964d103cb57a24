# Reasons are model-labelled, from the specification and from what the driver gave.
format: 1
match:
  platform: Portable Computing Language
  driver_version: "5.0+debian"

failures:
  - case: atomic/c11-expected-spaces
    status: fail
    checks: [build]
    reason: atomic_compare_exchange_strong_explicit does not link when the expected value is in global or local memory; OpenCL C 3.0 lists both overloads.
  - case: atomic/float-min-max
    status: timeout
    checks: [launch]
    reason: atomic_fetch_min and atomic_fetch_max on a float never return, even in one work-item; the device reports the cl_ext_float_atomics min_max features.
  - case: barrier/goto-jumps
    variant: LOCAL=7-O0
    status: crash
    checks: [launch]
    reason: Crashes on a kernel whose groups take different uniform paths through barriers, which the specification allows.
  - case: barrier/guarded-check-before
    variant: LOCAL=40
    status: fail
    checks: ["out[52 #93bda4d8]", "trail[52 #93bda4d8]"]
    reason: With an untaken return inside a per-item branch before a barrier, every item runs that branch or the launch crashes; only those that meet its condition may.
  - case: barrier/guarded-check-before
    variant: LOCAL=7
    status: crash
    checks: [launch]
    reason: With an untaken return inside a per-item branch before a barrier, every item runs that branch or the launch crashes; only those that meet its condition may.
  - case: barrier/if-else
    variant: LOCAL=40
    status: crash
    checks: [launch]
    reason: Crashes on a kernel whose groups take different uniform paths through barriers, which the specification allows.
  - case: barrier/if-else
    variant: LOCAL=7
    status: crash
    checks: [launch]
    reason: Crashes on a kernel whose groups take different uniform paths through barriers, which the specification allows.
  - case: barrier/if-else
    variant: LOCAL=7-O0
    status: crash
    checks: [launch]
    reason: Crashes on a kernel whose groups take different uniform paths through barriers, which the specification allows.
  - case: barrier/live-arguments
    variant: LOCAL=40
    status: fail
    checks: ["out[0-79]"]
    reason: All items of a group change one copy of a by-value struct argument; arguments are private to each work-item.
  - case: barrier/live-arguments
    variant: LOCAL=7
    status: fail
    checks: ["out[0-13]"]
    reason: All items of a group change one copy of a by-value struct argument; arguments are private to each work-item.
  - case: barrier/live-arguments
    variant: LOCAL=7-O0
    status: fail
    checks: ["out[0-13]"]
    reason: All items of a group change one copy of a by-value struct argument; arguments are private to each work-item.
  - case: barrier/reduction-in-branch
    variant: LOCAL=40
    status: fail
    checks: ["out[1-39]", "trail[20 #9b3e2065]"]
    reason: After barriers in a uniform branch, all items follow item 0 through a per-item branch, or the launch crashes; each must take its own path.
  - case: barrier/reduction-in-branch
    variant: LOCAL=7
    status: crash
    checks: [launch]
    reason: After barriers in a uniform branch, all items follow item 0 through a per-item branch, or the launch crashes; each must take its own path.
  - case: barrier/reduction-in-branch
    variant: LOCAL=7-O0
    status: crash
    checks: [launch]
    reason: After barriers in a uniform branch, all items follow item 0 through a per-item branch, or the launch crashes; each must take its own path.
  - case: barrier/strided-then-reduce
    variant: LOCAL=40
    status: fail
    checks: ["out[0,40]"]
    reason: A tree reduction after a loop that strides by the local size gives item 0 only its own minimum; stores before a barrier must be visible after it.
  - case: barrier/strided-then-reduce
    variant: LOCAL=7
    status: fail
    checks: ["out[0,7]"]
    reason: A tree reduction after a loop that strides by the local size gives item 0 only its own minimum; stores before a barrier must be visible after it.
  - case: barrier/switch-in-loop
    variant: LOCAL=40
    status: crash
    checks: [launch]
    reason: The work-group compiler aborts on a barrier in one case of a uniform switch in a loop, though every item reaches it.
  - case: barrier/switch-in-loop
    variant: LOCAL=7
    status: crash
    checks: [launch]
    reason: The work-group compiler aborts on a barrier in one case of a uniform switch in a loop, though every item reaches it.
  - case: barrier/switch-in-loop
    variant: LOCAL=7-O0
    status: crash
    checks: [launch]
    reason: The work-group compiler aborts on a barrier in one case of a uniform switch in a loop, though every item reaches it.
  - case: conversion/integer-to-double
    variant: T=long
    status: fail
    checks: ["literal[101]"]
    reason: convert_float_rtz(-2147483647) of a literal, and the same for long, rounds away from zero.
  - case: conversion/integer-to-float
    variant: T=int
    status: fail
    checks: ["literal[101]"]
    reason: convert_float_rtz(-2147483647) of a literal, and the same for long, rounds away from zero.
  - case: conversion/integer-to-float
    variant: T=long
    status: fail
    checks: ["literal[101]"]
    reason: convert_float_rtz(-2147483647) of a literal, and the same for long, rounds away from zero.
  - case: geometric/normalize
    status: fail
    checks: ["vec1[21]", "literal1[21]"]
    reason: Scalar normalize(NaN) returns 0; it must return NaN.
  - case: image/border-colour
    variant: ORDER=R
    status: fail
    checks: ["texels[0-1]"]
    reason: The border of a CL_R or CL_RG image has alpha 0; the specification says 1.
  - case: image/border-colour
    variant: ORDER=RG
    status: fail
    checks: ["texels[0-1]"]
    reason: The border of a CL_R or CL_RG image has alpha 0; the specification says 1.
  - case: image/border-colour-integer
    variant: ORDER=R
    status: fail
    checks: ["texels[0-1]"]
    reason: The border of a CL_R or CL_RG image has alpha 0; the specification says 1.
  - case: image/border-colour-integer
    variant: ORDER=RG
    status: fail
    checks: ["texels[0-1]"]
    reason: The border of a CL_R or CL_RG image has alpha 0; the specification says 1.
  - case: image/query-1d-buffer
    status: crash
    checks: [launch]
    reason: get_image_channel_order on an image1d_buffer_t builds, then aborts the launch on an undefined symbol; the specification lists the overload.
  - case: image/read-orders-half
    variant: ORDER=A
    status: fail
    checks: ["texels[0-1]"]
    reason: read_imagef of a one-channel HALF_FLOAT image, a format that the device lists, returns 234 whatever is stored.
  - case: image/read-orders-half
    variant: ORDER=R
    status: fail
    checks: ["texels[0-1]"]
    reason: read_imagef of a one-channel HALF_FLOAT image, a format that the device lists, returns 234 whatever is stored.
  - case: image/read-orders-signed
    variant: ORDER=R
    status: fail
    checks: ["texels[0-1]"]
    reason: read_imagei and read_imageui give alpha 0 for an order without alpha; the specification says 1.
  - case: image/read-orders-signed
    variant: ORDER=RG
    status: fail
    checks: ["texels[0-1]"]
    reason: read_imagei and read_imageui give alpha 0 for an order without alpha; the specification says 1.
  - case: image/read-orders-unsigned
    variant: ORDER=R
    status: fail
    checks: ["texels[0-1]"]
    reason: read_imagei and read_imageui give alpha 0 for an order without alpha; the specification says 1.
  - case: image/read-orders-unsigned
    variant: ORDER=RG
    status: fail
    checks: ["texels[0-1]"]
    reason: read_imagei and read_imageui give alpha 0 for an order without alpha; the specification says 1.
  - case: image/write-orders-half
    variant: ORDER=A
    status: fail
    checks: ["picture[0-1]"]
    reason: write_imagef to a one-channel HALF_FLOAT image, a format that the device lists, stores nothing.
  - case: image/write-orders-half
    variant: ORDER=R
    status: fail
    checks: ["picture[0-1]"]
    reason: write_imagef to a one-channel HALF_FLOAT image, a format that the device lists, stores nothing.
  - case: integer/abs
    variant: T=int
    status: fail
    checks: ["literal[4]"]
    reason: With a literal INT_MIN or LONG_MIN the result is wrong or never stored; abs and abs_diff return the unsigned magnitude without overflow.
  - case: integer/abs
    variant: T=long
    status: fail
    checks: ["literal[4]"]
    reason: With a literal INT_MIN or LONG_MIN the result is wrong or never stored; abs and abs_diff return the unsigned magnitude without overflow.
  - case: integer/abs_diff
    variant: T=int
    status: fail
    checks: ["literal[44,88]"]
    reason: With a literal INT_MIN or LONG_MIN the result is wrong or never stored; abs and abs_diff return the unsigned magnitude without overflow.
  - case: integer/abs_diff
    variant: T=long
    status: fail
    checks: ["literal[44,88]"]
    reason: With a literal INT_MIN or LONG_MIN the result is wrong or never stored; abs and abs_diff return the unsigned magnitude without overflow.
  - case: language/arguments-struct-private
    status: fail
    checks: ["out[2-7,9-15]"]
    reason: The work-items of a group share one copy of a by-value struct and see each other's changes; arguments are private to a work-item.
  - case: language/host-library-names
    status: fail
    checks: ["out[2]"]
    reason: A program-scope constant named timezone, as a variable of the host C library is, reads 0 and not its initialiser; the name is not reserved.
  - case: launch/refused-argument-size
    status: fail
    checks: [step2.launch]
    reason: clSetKernelArg accepts any size for a typedef of int; a wrong size must give CL_INVALID_ARG_SIZE.
  - case: launch/refused-offset-overflow
    status: fail
    checks: [launch]
    reason: A launch whose offset plus size overflows size_t is accepted; it must give CL_INVALID_GLOBAL_OFFSET.
  - case: math/atanpi
    variant: T=double
    status: fail
    checks: ["scalar[1]", "vec2[1]", "vec3[1]", "vec4[1]", "vec8[1]", "vec16[1]", "literal[1]"]
    reason: Double atanpi(-0) returns +0; the edge cases prescribe -0.
  - case: math/ceil
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/cos
    variant: T=float
    status: fail
    checks: ["vec2[10]", "vec3[5,9-10]", "vec4[8-10]", "vec8[5-10]", "vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/cospi
    variant: T=double
    status: fail
    checks: ["scalar[19-20,41-42,51-54,59-60,63-64,80-81]", "vec2[19-20,41-42,51-54,59-60,63-64,80-81]", "vec3[19-20,41-42,51-54,59-60,63-64,80-81]", "vec4[19-20,41-42,51-54,59-60,63-64,80-81]", "vec8[19-20,41-42,51-54,59-60,63-64,80-81]", "vec16[19-20,41-42,51-54,59-60,63-64,80-81]", "literal[19-20,41-42,51-54,59-60,63-64,80-81]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/cospi
    variant: T=float
    status: fail
    checks: ["scalar[19-20,41-42,51-54,59-60,63-64]", "vec2[19-20,41-42,51-54,59-60,63-64]", "vec3[19-20,41-42,51-54,59-60,63-64]", "vec4[19-20,41-42,51-54,59-60,63-64]", "vec8[19-20,41-42,51-54,59-60,63-64]", "vec16[19-20,41-42,51-54,59-60,63-64]", "literal[19-20,41-42,51-54,59-60,63-64]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/exp
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/exp10
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/exp2
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/expm1
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/floor
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/fmod
    variant: T=double
    status: fail
    checks: [vec8, vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/fract
    status: fail
    checks: ["scalar[1,3]", "vec2[1,3]", "vec3[1,3]", "vec4[1,3]", "vec8[1,3]", "vec16[1,3]", "literal[1,3]"]
    reason: fract(-0) and fract(-inf) return +0; the edge cases prescribe -0.
  - case: math/frexp
    variant: "T=double,SPACE=global"
    status: fail
    checks: [stored_vec8, stored_vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/frexp
    variant: "T=double,SPACE=local"
    status: fail
    checks: [stored_vec8, stored_vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/frexp
    variant: "T=double,SPACE=private"
    status: fail
    checks: [stored_vec8, stored_vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/half_exp
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/half_exp10
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/half_exp2
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/half_sin
    status: fail
    checks: ["vec3[5]", "vec8[5-7]", "vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/half_tan
    status: fail
    checks: ["vec3[5]", "vec8[5-7]", "vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/ldexp
    variant: T=double
    status: fail
    checks: ["vec2[19]", "vec3[19]", "vec4[19]", "vec8[19]", "vec16[19]", "mixed2[19]", "mixed3[19]", "mixed4[19]", "mixed8[19]", "mixed16[19]"]
    reason: Vector ldexp(1 + ulp, -150) gives 0, not the least subnormal, and likewise for double; ldexp is correctly rounded.
  - case: math/ldexp
    variant: T=float
    status: fail
    checks: ["vec3[10]", "vec4[10]", "vec8[10]", "vec16[10]", "mixed3[10]", "mixed4[10]", "mixed8[10]", "mixed16[10]"]
    reason: Vector ldexp(1 + ulp, -150) gives 0, not the least subnormal, and likewise for double; ldexp is correctly rounded.
  - case: math/lgamma_r
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/modf
    status: fail
    checks: ["literal[4]", "stored_literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/nan-quiet
    variant: T=double
    status: fail
    checks: ["scalar[0-3]", "vector[0]"]
    reason: nan() leaves the quiet bit clear; it must return a quiet NaN.
  - case: math/nan-quiet
    variant: T=float
    status: fail
    checks: ["scalar[0-2]", "vector[0]"]
    reason: nan() leaves the quiet bit clear; it must return a quiet NaN.
  - case: math/pow
    variant: T=double
    status: fail
    checks: [vec8, vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/pown
    variant: T=double
    status: fail
    checks: [vec8, vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/powr
    variant: T=double
    status: fail
    checks: [vec8, vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/remainder
    variant: T=double
    status: fail
    checks: [vec8, vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/remquo
    variant: "T=double,SPACE=global"
    status: fail
    checks: [vec8, vec16, stored_vec8, stored_vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/remquo
    variant: "T=double,SPACE=local"
    status: fail
    checks: [vec8, vec16, stored_vec8, stored_vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/remquo
    variant: "T=double,SPACE=private"
    status: fail
    checks: [vec8, vec16, stored_vec8, stored_vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/rootn
    variant: T=double
    status: fail
    checks: [vec8, vec16]
    reason: "The double8 and double16 overloads are far off where narrower ones are right: fmod(DBL_MAX, -3) is NaN and pow(DBL_MIN, -1) is 2."
    varies: It needs a host with AVX-512.
  - case: math/round
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/sin
    variant: T=float
    status: fail
    checks: ["vec2[10]", "vec3[5,9-10]", "vec4[8-10]", "vec8[5-10]", "vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/sincos
    variant: "T=float,SPACE=global"
    status: fail
    checks: ["vec2[10]", "vec3[5,9-10]", "vec4[8-10]", "vec8[5-10]", "vec16[5-10]", "stored_vec2[10]", "stored_vec3[5,9-10]", "stored_vec4[8-10]", "stored_vec8[5-10]", "stored_vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/sincos
    variant: "T=float,SPACE=local"
    status: fail
    checks: ["vec2[10]", "vec3[5,9-10]", "vec4[8-10]", "vec8[5-10]", "vec16[5-10]", "stored_vec2[10]", "stored_vec3[5,9-10]", "stored_vec4[8-10]", "stored_vec8[5-10]", "stored_vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/sincos
    variant: "T=float,SPACE=private"
    status: fail
    checks: ["vec2[10]", "vec3[5,9-10]", "vec4[8-10]", "vec8[5-10]", "vec16[5-10]", "stored_vec2[10]", "stored_vec3[5,9-10]", "stored_vec4[8-10]", "stored_vec8[5-10]", "stored_vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/sinh
    variant: T=float
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: math/sinpi
    status: fail
    checks: ["scalar[13-14,45-46,55-56]", "vec2[13-14,45-46,55-56]", "vec3[13-14,45-46,55-56]", "vec4[13-14,45-46,55-56]", "vec8[13-14,45-46,55-56]", "vec16[13-14,45-46,55-56]", "literal[13-14,45-46,55-56]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/tan
    variant: T=float
    status: fail
    checks: ["vec2[10]", "vec3[5,9-10]", "vec4[8-10]", "vec8[5-10]", "vec16[5-10]"]
    reason: "In a float vector that also holds a huge or non-finite lane, tiny lanes go wrong: sin(FLT_MIN) is 0.0078; the bound is a few ULP."
  - case: math/tanh
    variant: T=float
    status: fail
    checks: ["scalar[2-3]", "vec2[2-3]", "vec3[2-3]", "vec4[2-3]", "vec8[2-3]", "vec16[2-3]", "literal[2-4]"]
    reason: "A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN. Also: Float tanh(inf) is 0.99999994; Annex F prescribes exactly 1."
  - case: math/tanpi
    status: fail
    checks: ["scalar[13-14,45-46,55-56]", "vec2[13-14,45-46,55-56]", "vec3[13-14,45-46,55-56]", "vec4[13-14,45-46,55-56]", "vec8[13-14,45-46,55-56]", "vec16[13-14,45-46,55-56]", "literal[13-14,45-46,55-56]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/trunc
    status: fail
    checks: ["literal[4]"]
    reason: A literal NaN operand folds to an undefined value and the store is dropped; the function must return NaN.
  - case: preprocessor/version-macros
    variant: STD=default
    status: fail
    checks: ["language[0]"]
    reason: Without -cl-std the language is OpenCL C 3.0; it must be the highest 1.x version.
  - case: printf/doubles
    status: fail
    checks: ["stdout[1-6]"]
    reason: printf rounds a double to float before printing it; f, e and g take a double.
  - case: printf/flag-precedence
    status: fail
    checks: ["stdout[1-2,4]"]
    reason: printf obeys the space flag beside +, and 0 before -; both must be ignored there.
  - case: printf/repeated-flags
    status: fail
    checks: ["stdout[1-3]"]
    reason: printf treats a repeated flag as a format error; a conversion takes any number of flags in any order.
  - case: printf/string-edges
    status: fail
    checks: ["stdout[5]"]
    reason: "%s with both a width and a precision cuts the padded field; the precision limits only the string."
  - case: printf/strings
    status: fail
    checks: ["stdout[6-7]"]
    reason: "%s with both a width and a precision cuts the padded field; the precision limits only the string."
  - case: printf/vector-double
    status: fail
    checks: [stdout]
    reason: printf reads wrong lanes from a vector wider than the host's registers, such as long16.
    varies: Which vectors are too wide depends on the host CPU.
  - case: printf/vector-float
    status: fail
    checks: [stdout]
    reason: printf reads wrong lanes from a vector wider than the host's registers, such as long16.
    varies: Which vectors are too wide depends on the host CPU.
  - case: printf/vector-int
    status: fail
    checks: [stdout]
    reason: printf reads wrong lanes from a vector wider than the host's registers, such as long16.
    varies: Which vectors are too wide depends on the host CPU.
  - case: printf/vector-long
    status: fail
    checks: [stdout]
    reason: printf reads wrong lanes from a vector wider than the host's registers, such as long16.
    varies: Which vectors are too wide depends on the host CPU.
  - case: printf/wide-field
    status: crash
    checks: [launch]
    reason: printf crashes on a field width of 1,100 or a precision of 300; a field is padded to any width.
  - case: program/link-options
    status: fail
    checks: [link]
    reason: clLinkProgram refuses the math options that the specification lists for linking an executable.
  - case: program/option-define-common-names
    status: fail
    checks: [build]
    reason: "-D of an everyday name such as x or p breaks the driver's own header; these names are not reserved."
  - case: program/option-single-precision-constant
    status: fail
    checks: ["stored[0]"]
    reason: Under -cl-single-precision-constant, 0.1 assigned to a double keeps double precision; the literal must be converted to float.
  - case: regression/barrier-branch-hang
    status: timeout
    checks: [launch]
    reason: Hangs on a barrier in a branch that all work-items take, which is allowed.
  - case: regression/barrier-first-trip-only
    status: crash
    checks: [launch]
    reason: Hangs (3.1) or crashes on a barrier that all work-items meet in the first trip of a loop, which OpenCL C 3.0 allows.
  - case: regression/image-border-alpha
    status: fail
    checks: ["out[1]"]
    reason: The border colour of a CL_R image has alpha 0; it must be 1.
  - case: regression/sinpi-cospi-exact
    status: fail
    checks: ["out[0-1]"]
    reason: sinpi(1) and cospi(0.5) are -0; both must be +0.
  - case: regression/work-item-dim-variable
    status: fail
    checks: ["out[0-2]"]
    reason: Sizes and group counts of a dimension outside the launch are 0; they must be 1.
  - case: sub-group/ballot-queries
    status: fail
    checks: [build]
    reason: The device reports cl_khr_subgroup_ballot, but its count, scan, find and mask functions do not link.
  - case: sub-group/ids
    variant: LOCAL=1x9
    status: fail
    checks: ["enqueued_count[0-35]"]
    reason: get_enqueued_num_sub_groups differs from get_num_sub_groups in a uniform 2D group; they must be equal.
  - case: sub-group/ids
    variant: LOCAL=4x3
    status: fail
    checks: ["enqueued_count[0-35]"]
    reason: get_enqueued_num_sub_groups differs from get_num_sub_groups in a uniform 2D group; they must be equal.
  - case: sub-group/masks
    status: fail
    checks: [build]
    reason: The device reports cl_khr_subgroup_ballot, but its count, scan, find and mask functions do not link.
  - case: work-item/dimension-out-of-range
    status: fail
    checks: ["global_size[0-3]", "local_size[0-3]", "num_groups[0-3]"]
    reason: Sizes and group counts are 0 for a dimension above 2; the specification says 1.

ran:
  async-copy/double-buffering: all
  async-copy/group-shapes: all
  async-copy/prefetch:
    except: [TYPES=half]
  async-copy/shared-event: all
  async-copy/short-and-unaligned: all
  async-copy/source-reused: all
  async-copy/strided-types:
    except: [T=half]
  async-copy/types:
    except: [T=half]
  atomic/across-groups: all
  atomic/c11-edges-32: all
  atomic/c11-edges-64: all
  atomic/c11-expected-spaces: all
  atomic/c11-fences: all
  atomic/c11-flag: all
  atomic/c11-generic: [STD=CL3.0]
  atomic/c11-load-store-exchange: all
  atomic/c11-orders-and-scopes: all
  atomic/constant-operands: all
  atomic/contention: all
  atomic/contention-64: all
  atomic/divergent: all
  atomic/edges: all
  atomic/edges-atom-32: all
  atomic/edges-atom-64: all
  atomic/float-add-sub: all
  atomic/float-min-max: all
  atomic/float-xchg: all
  atomic/histogram: all
  atomic/members: all
  barrier/back-to-back: all
  barrier/bitonic-sort: all
  barrier/call-kernel: all
  barrier/call-nested: all
  barrier/dead-end: all
  barrier/fences: all
  barrier/global-in-place: all
  barrier/goto-jumps: all
  barrier/guarded-check-before: all
  barrier/ids-after-barrier: all
  barrier/if-divergent-before: all
  barrier/if-divergent-tail: all
  barrier/if-else: all
  barrier/if-loaded-condition: all
  barrier/if-sequence: all
  barrier/large-group: all
  barrier/leader-after-loop: all
  barrier/live-alignment: all
  barrier/live-arguments: all
  barrier/live-array: all
  barrier/live-array-uniform-index: all
  barrier/live-float-operations: all
  barrier/live-pointer-in-memory: all
  barrier/live-pointers: all
  barrier/live-struct: all
  barrier/live-swapped: all
  barrier/live-vectors: all
  barrier/loop-alternating-branches: all
  barrier/loop-break: all
  barrier/loop-continue: all
  barrier/loop-divergent-continue: all
  barrier/loop-divergent-inner: all
  barrier/loop-header: all
  barrier/loop-innermost-only: all
  barrier/loop-kinds: all
  barrier/loop-nested: all
  barrier/loop-optional-barriers: all
  barrier/loop-return: all
  barrier/loop-strided: all
  barrier/loop-taking-turns: all
  barrier/loop-until-flag: all
  barrier/loop-zero-trips: all
  barrier/neighbours: all
  barrier/partly-active-group: all
  barrier/reduction-in-branch: all
  barrier/repeated-guard: all
  barrier/retry-loops: all
  barrier/return-after: all
  barrier/return-before: all
  barrier/return-never-taken: all
  barrier/scan-doubling: all
  barrier/scan-sweeps: all
  barrier/short-circuit: all
  barrier/skipped-loop-after: all
  barrier/strided-after-return: all
  barrier/strided-in-branch: all
  barrier/strided-then-reduce: all
  barrier/switch-divergent: all
  barrier/switch-in-loop: all
  barrier/switch-uniform: all
  barrier/three-dimensions: all
  barrier/tiled-product: all
  barrier/transpose: all
  barrier/tree-reduction: all
  barrier/uniform-looking-atomic: all
  barrier/uniform-looking-load: all
  barrier/uniform-looking-values: all
  barrier/with-scope: all
  basic/hello: all
  basic/insertion-sort: all
  basic/invert-bin: all
  basic/random-identities: all
  basic/sha-256: all
  basic/transpose-npy: all
  basic/vector-add-10: all
  basic/vector-add-1024: all
  common/clamp:
    except: [T=half]
  common/degrees:
    except: [T=half]
  common/max:
    except: [T=half]
  common/min:
    except: [T=half]
  common/mix:
    except: [T=half]
  common/radians:
    except: [T=half]
  common/sign:
    except: [T=half]
  common/smoothstep:
    except: [T=half]
  common/step:
    except: [T=half]
  conversion/integer-to-char: all
  conversion/integer-to-double: all
  conversion/integer-to-float: all
  conversion/integer-to-int: all
  conversion/integer-to-long: all
  conversion/integer-to-short: all
  conversion/integer-to-uchar: all
  conversion/integer-to-uint: all
  conversion/integer-to-ulong: all
  conversion/integer-to-ushort: all
  conversion/literal-out-of-range: all
  conversion/real-to-char:
    except: [T=half]
  conversion/real-to-double:
    except: [T=half]
  conversion/real-to-float:
    except: [T=half]
  conversion/real-to-int:
    except: [T=half]
  conversion/real-to-long:
    except: [T=half]
  conversion/real-to-short:
    except: [T=half]
  conversion/real-to-uchar:
    except: [T=half]
  conversion/real-to-uint:
    except: [T=half]
  conversion/real-to-ulong:
    except: [T=half]
  conversion/real-to-ushort:
    except: [T=half]
  geometric/cross:
    except: [T=half]
  geometric/distance:
    except: [T=half]
  geometric/dot:
    except: [T=half]
  geometric/fast_distance: all
  geometric/fast_length: all
  geometric/fast_normalize: all
  geometric/length:
    except: [T=half]
  geometric/normalize:
    except: [T=half]
  image/across-barriers: all
  image/border-colour:
    except: [ORDER=INTENSITY, ORDER=LUMINANCE, ORDER=RA]
  image/border-colour-integer: all
  image/integer-coordinates-clamp: all
  image/integer-coordinates-clamp-to-edge: all
  image/integer-texels-mirrored-repeat: all
  image/integer-texels-repeat: all
  image/layer-clamping: all
  image/layer-integer-clamping: all
  image/layer-not-filtered: all
  image/layer-rounding: all
  image/linear-clamp: all
  image/linear-clamp-to-edge: all
  image/linear-inside: all
  image/linear-mirrored-repeat: all
  image/linear-repeat: all
  image/nearest-clamp: all
  image/nearest-clamp-to-edge: all
  image/nearest-mirrored-repeat: all
  image/nearest-normalised-clamp: all
  image/nearest-repeat: all
  image/query-1d-buffer: all
  image/query-format:
    except: [FORMAT=INTENSITY-UNORM_INT8, FORMAT=LUMINANCE-UNORM_INT8, FORMAT=RA-UNORM_INT8]
  image/query-sizes: all
  image/read-1d: all
  image/read-1d-array: all
  image/read-1d-buffer: all
  image/read-2d: all
  image/read-2d-array: all
  image/read-3d: all
  image/read-float: all
  image/read-half-float: all
  image/read-normalised: all
  image/read-orders:
    except: [ORDER=ABGR, ORDER=INTENSITY, ORDER=LUMINANCE, ORDER=RA]
  image/read-orders-float: [ORDER=A, ORDER=R, ORDER=RG]
  image/read-orders-half: all
  image/read-orders-signed:
    except: [ORDER=ABGR, ORDER=RA]
  image/read-orders-unsigned:
    except: [ORDER=RA]
  image/read-signed: all
  image/read-unsigned: all
  image/read-write: all
  image/sampler-arguments: all
  image/sampler-constants: all
  image/write-1d: all
  image/write-1d-array: all
  image/write-1d-buffer: all
  image/write-2d: all
  image/write-2d-array: all
  image/write-3d: all
  image/write-float: all
  image/write-half-float: all
  image/write-normalised: all
  image/write-normalised-saturation: all
  image/write-orders:
    except: [ORDER=ABGR, ORDER=RA]
  image/write-orders-half: all
  image/write-orders-signed:
    except: [ORDER=ABGR, ORDER=RA]
  image/write-orders-unsigned:
    except: [ORDER=RA]
  image/write-signed: all
  image/write-then-read: all
  image/write-unsigned: all
  integer/abs: all
  integer/abs_diff: all
  integer/add_sat: all
  integer/clamp: all
  integer/clz: all
  integer/ctz: all
  integer/hadd: all
  integer/mad24: all
  integer/mad_hi: all
  integer/mad_sat: all
  integer/max: all
  integer/min: all
  integer/mul24: all
  integer/mul_hi: all
  integer/popcount: all
  integer/rhadd: all
  integer/rotate: all
  integer/sub_sat: all
  integer/upsample: all
  language/aggregate-layout: all
  language/arguments-by-value:
    except: [T=half]
  language/arguments-large: all
  language/arguments-scalars: all
  language/arguments-struct: all
  language/arguments-struct-padding: all
  language/arguments-struct-private: all
  language/arguments-union-enum: all
  language/bool-storage: all
  language/cast-bool-to-vector: all
  language/casts-double: all
  language/casts-to-float: all
  language/casts-to-integer: all
  language/comparisons:
    except: [T=half]
  language/compound-assignment: all
  language/constant-data: all
  language/constant-pointers: all
  language/constant-unions: all
  language/divergent-guards: all
  language/division-by-zero: all
  language/division-by-zero-lane: all
  language/float-division: all
  language/float-evaluation-order: all
  language/float-identities: all
  language/float-operators:
    except: [T=half]
  language/fp-contract-off: all
  language/function-calls: all
  language/function-linkage: all
  language/generic-fence: all
  language/generic-pointers: all
  language/generic-queries: all
  language/global-pointers: all
  language/global-variables: all
  language/goto: all
  language/host-library-names: all
  language/idiom-absolute: all
  language/idiom-bit-fields: all
  language/idiom-bit-reverse: all
  language/idiom-byte-swap: all
  language/idiom-closed-form: all
  language/idiom-divide-and-remainder: all
  language/idiom-float-sign: all
  language/idiom-lane-reductions: all
  language/idiom-lookup-table: all
  language/idiom-memory-loops: all
  language/idiom-min-max: all
  language/idiom-overflow: all
  language/idiom-overlapping-copy: all
  language/idiom-population-count: all
  language/idiom-reductions: all
  language/idiom-rotate: all
  language/idiom-saturate-signed: all
  language/idiom-saturate-unsigned: all
  language/idiom-zero-count: all
  language/initializers: all
  language/integer-division: all
  language/integer-operators: all
  language/integer-promotions: all
  language/kernel-attributes: all
  language/kernel-calls-kernel: all
  language/literals: all
  language/loop-carried-values: all
  language/loop-unroll-hints: all
  language/loops: all
  language/narrow-stores: all
  language/pointer-aliasing: all
  language/pointer-arithmetic: all
  language/pointer-selection: all
  language/private-array-large: all
  language/refused-address-spaces: all
  language/refused-restrictions: all
  language/refused-vectors: all
  language/reinterpret-literal: all
  language/restrict-pointers: all
  language/scopes: all
  language/shift-constant-expression: all
  language/shift-counts: all
  language/short-circuit: all
  language/string-initializer: all
  language/struct-buffer-nested: all
  language/struct-buffer-packed: all
  language/struct-copy-spaces: all
  language/switch: all
  language/switch-in-loop: all
  language/swizzle-read: all
  language/swizzle-rgba: all
  language/swizzle-write: all
  language/type-sizes: all
  language/union-punning: all
  language/variable-alignment: all
  language/vector-assignment: all
  language/vector-literals: all
  language/vector-selection: all
  launch/buffers-across-launches: all
  launch/changing-geometry: all
  launch/constant-buffer-large: all
  launch/large-group: all
  launch/local-arguments: all
  launch/local-memory-large: all
  launch/local-pointer-not-null: all
  launch/many-arguments: all
  launch/memory-flags: all
  launch/null-pointers: all
  launch/prime-size: all
  launch/refused-argument-size: all
  launch/refused-offset-overflow: all
  launch/refused-required-size: all
  launch/refused-uneven-groups: all
  launch/refused-uniform-option: all
  launch/same-buffer-twice: all
  launch/sub-buffers: all
  math/acos:
    except: [T=half]
  math/acosh:
    except: [T=half]
  math/acospi:
    except: [T=half]
  math/add:
    except: [T=half]
  math/asin:
    except: [T=half]
  math/asinh:
    except: [T=half]
  math/asinpi:
    except: [T=half]
  math/atan:
    except: [T=half]
  math/atan2:
    except: [T=half]
  math/atan2pi:
    except: [T=half]
  math/atanh:
    except: [T=half]
  math/atanpi:
    except: [T=half]
  math/cbrt:
    except: [T=half]
  math/ceil:
    except: [T=half]
  math/copysign:
    except: [T=half]
  math/cos:
    except: [T=half]
  math/cosh:
    except: [T=half]
  math/cospi:
    except: [T=half]
  math/divide:
    except: [T=half]
  math/divide-correctly-rounded: all
  math/erf:
    except: [T=half]
  math/erfc:
    except: [T=half]
  math/exp:
    except: [T=half]
  math/exp10:
    except: [T=half]
  math/exp2:
    except: [T=half]
  math/expm1:
    except: [T=half]
  math/fabs:
    except: [T=half]
  math/fdim:
    except: [T=half]
  math/floor:
    except: [T=half]
  math/fma:
    except: [T=half]
  math/fmax:
    except: [T=half]
  math/fmin:
    except: [T=half]
  math/fmod:
    except: [T=half]
  math/fract: ["T=double,SPACE=global", "T=double,SPACE=local", "T=double,SPACE=private", "T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/frexp: ["T=double,SPACE=global", "T=double,SPACE=local", "T=double,SPACE=private", "T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/half_cos: all
  math/half_divide: all
  math/half_exp: all
  math/half_exp10: all
  math/half_exp2: all
  math/half_log: all
  math/half_log10: all
  math/half_log2: all
  math/half_powr: all
  math/half_recip: all
  math/half_rsqrt: all
  math/half_sin: all
  math/half_sqrt: all
  math/half_tan: all
  math/hypot:
    except: [T=half]
  math/ilogb:
    except: [T=half]
  math/ilogb-macros: all
  math/ldexp:
    except: [T=half]
  math/lgamma:
    except: [T=half]
  math/lgamma_r: ["T=double,SPACE=global", "T=double,SPACE=local", "T=double,SPACE=private", "T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/log:
    except: [T=half]
  math/log10:
    except: [T=half]
  math/log1p:
    except: [T=half]
  math/log2:
    except: [T=half]
  math/logb:
    except: [T=half]
  math/mad:
    except: [T=half]
  math/maxmag:
    except: [T=half]
  math/minmag:
    except: [T=half]
  math/modf: ["T=double,SPACE=global", "T=double,SPACE=local", "T=double,SPACE=private", "T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/multiply:
    except: [T=half]
  math/nan:
    except: [T=half]
  math/nan-quiet: all
  math/native_cos: all
  math/native_divide: all
  math/native_exp: all
  math/native_exp10: all
  math/native_exp2: all
  math/native_log: all
  math/native_log10: all
  math/native_log2: all
  math/native_powr: all
  math/native_recip: all
  math/native_rsqrt: all
  math/native_sin: all
  math/native_sqrt: all
  math/native_tan: all
  math/nextafter:
    except: [T=half]
  math/pow:
    except: [T=half]
  math/pow-literal-exponent:
    except: [T=half]
  math/pow-literal-nan: all
  math/pown:
    except: [T=half]
  math/powr:
    except: [T=half]
  math/reciprocal:
    except: [T=half]
  math/remainder:
    except: [T=half]
  math/remquo: ["T=double,SPACE=global", "T=double,SPACE=local", "T=double,SPACE=private", "T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/rint:
    except: [T=half]
  math/rootn:
    except: [T=half]
  math/round:
    except: [T=half]
  math/rsqrt:
    except: [T=half]
  math/sin:
    except: [T=half]
  math/sincos: ["T=double,SPACE=global", "T=double,SPACE=local", "T=double,SPACE=private", "T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/sinh:
    except: [T=half]
  math/sinpi:
    except: [T=half]
  math/sqrt:
    except: [T=half]
  math/sqrt-correctly-rounded: all
  math/subtract:
    except: [T=half]
  math/tan:
    except: [T=half]
  math/tanh:
    except: [T=half]
  math/tanpi:
    except: [T=half]
  math/tgamma:
    except: [T=half]
  math/trunc:
    except: [T=half]
  preprocessor/conditionals: all
  preprocessor/device-macros: all
  preprocessor/digraphs-and-trigraphs: all
  preprocessor/double-constants: all
  preprocessor/error-directive: all
  preprocessor/extension-macros:
    except: [NAME=cl_khr_fp16]
  preprocessor/feature-macros: all
  preprocessor/float-constants: all
  preprocessor/ilogb-constants: all
  preprocessor/includes: all
  preprocessor/integer-limits: all
  preprocessor/kernel-exec-macro: all
  preprocessor/limits-in-conditions: all
  preprocessor/line-and-file: all
  preprocessor/macros: all
  preprocessor/refused-directives: all
  preprocessor/source-text: all
  preprocessor/variadic-macros: all
  preprocessor/version-macros:
    except: [STD=CL2.0]
  printf/alternative-float: all
  printf/alternative-hex: all
  printf/alternative-octal: all
  printf/characters: all
  printf/constant-format: all
  printf/doubles: all
  printf/excess-arguments: all
  printf/exponent: all
  printf/fixed: all
  printf/fixed-large: all
  printf/fixed-rounding: all
  printf/flag-precedence: all
  printf/float-flags: all
  printf/general: all
  printf/general-precision: all
  printf/hex-float: all
  printf/integer-precision: all
  printf/integer-signs: all
  printf/integer-width: all
  printf/integers: all
  printf/launch-order: all
  printf/length-long: all
  printf/length-narrow: all
  printf/long-format: all
  printf/merged-branches: all
  printf/mixed-arguments: all
  printf/negative-zero: all
  printf/non-finite: all
  printf/partial-lines: all
  printf/repeated-flags: all
  printf/return-value: all
  printf/string-edges: all
  printf/strings: all
  printf/text-after-vector: all
  printf/vector-double: all
  printf/vector-flags: all
  printf/vector-float: all
  printf/vector-int: all
  printf/vector-long: all
  printf/vector-narrow: all
  printf/vector-three: all
  printf/wide-field: all
  printf/work-items: all
  printf/zero-precision: all
  program/binary-linked: all
  program/binary-required-size: all
  program/binary-round-trip: all
  program/binary-twice: all
  program/binary-without-cache: all
  program/build-log: all
  program/cache-embedded-header: all
  program/cache-linked-object: all
  program/cache-restart: all
  program/cache-restart-header: all
  program/compile-failure: all
  program/compile-option-unknown: all
  program/embedded-header-first: all
  program/embedded-headers: all
  program/link-enable-options: all
  program/link-kernels: all
  program/link-library: all
  program/link-objects: all
  program/link-option-unknown: all
  program/link-options: all
  program/link-signed-arithmetic: all
  program/link-static-names: all
  program/long-kernel-name: all
  program/no-kernels: all
  program/option-arg-info: all
  program/option-correctly-rounded: all
  program/option-define-common-names: all
  program/option-defines: all
  program/option-fast-relaxed-math: all
  program/option-many-defines: all
  program/option-quoted-include: all
  program/option-single-precision-constant: all
  program/option-standard: all
  program/option-unknown: all
  program/option-warnings: all
  program/rebuild: all
  program/rebuild-after-failure: all
  program/several-kernels: all
  program/several-programs: all
  program/several-sources: all
  regression/barrier-branch-hang: all
  regression/barrier-first-trip-only: all
  regression/barrier-load-moved: all
  regression/barrier-negated-value: all
  regression/image-border-alpha: all
  regression/kernel-cache-include: all
  regression/loop-70000-trips: all
  regression/loop-closed-form-sum: all
  regression/mad-sat-long: all
  regression/printf-percent: all
  regression/rotate-by-shifts: all
  regression/sinpi-cospi-exact: all
  regression/struct-alignment: all
  regression/struct-argument-indexed: all
  regression/struct-layout: all
  regression/work-item-dim-variable: all
  reinterpret/as_char: all
  reinterpret/as_double: all
  reinterpret/as_float: all
  reinterpret/as_int: all
  reinterpret/as_long: all
  reinterpret/as_short: [T=ushort]
  reinterpret/as_uchar: all
  reinterpret/as_uint: all
  reinterpret/as_ulong: all
  reinterpret/as_ushort: [T=short]
  relational/all: all
  relational/any: all
  relational/bitselect:
    except: [T=half]
  relational/isequal:
    except: [T=half]
  relational/isfinite:
    except: [T=half]
  relational/isgreater:
    except: [T=half]
  relational/isgreaterequal:
    except: [T=half]
  relational/isinf:
    except: [T=half]
  relational/isless:
    except: [T=half]
  relational/islessequal:
    except: [T=half]
  relational/islessgreater:
    except: [T=half]
  relational/isnan:
    except: [T=half]
  relational/isnormal:
    except: [T=half]
  relational/isnotequal:
    except: [T=half]
  relational/isordered:
    except: [T=half]
  relational/isunordered:
    except: [T=half]
  relational/select-signed-mask:
    except: [T=half]
  relational/select-unsigned-mask:
    except: [T=half]
  relational/signbit:
    except: [T=half]
  shuffle/shuffle:
    except: [T=half]
  shuffle/shuffle2:
    except: [T=half]
  shuffle/vec_step: all
  sub-group/all-any: all
  sub-group/ballot: all
  sub-group/ballot-queries: all
  sub-group/barrier: all
  sub-group/broadcast: all
  sub-group/divergent-sub-groups: all
  sub-group/ids: all
  sub-group/masks: all
  sub-group/reduce:
    except: [T=half]
  sub-group/scan-exclusive:
    except: [T=half]
  sub-group/scan-inclusive:
    except: [T=half]
  sub-group/shuffle: all
  sub-group/shuffle-after-check: all
  vload-vstore/half-round-trip: all
  vload-vstore/literals: all
  vload-vstore/vload:
    except: [T=half]
  vload-vstore/vload_half: all
  vload-vstore/vloada_half: all
  vload-vstore/vstore:
    except: [T=half]
  vload-vstore/vstore_half: all
  vload-vstore/vstorea_half: all
  work-item/chosen-local-size: all
  work-item/dimension-out-of-range: all
  work-item/dimension-per-item: all
  work-item/divergent-loops: all
  work-item/guarded-loop: all
  work-item/guards: all
  work-item/ids-1d: all
  work-item/ids-2d: all
  work-item/ids-3d: all
  work-item/ids-in-function: all
  work-item/index-patterns: all
  work-item/indivisible-size: all
  work-item/linear-ids: all
  work-item/many-groups: all
  work-item/masked-operations: all
  work-item/offset-across-32-bits: all
  work-item/private-bytes: all
  work-item/relaunch: all
  work-item/required-size: all
  work-item/uniform-loop-in-branch: all
