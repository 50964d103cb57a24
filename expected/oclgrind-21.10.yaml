# Reasons are model-labelled, from the specification and from what the driver gave.
format: 1
match:
  platform: Oclgrind
  driver_version: "Oclgrind 21.10"

failures:
  - case: common/sign
    status: fail
    checks: ["scalar[0]", "vec2[0]", "vec3[0]", "vec4[0]", "vec8[0]", "vec16[0]", "literal[0]"]
    reason: sign(+0) returns -0; it must return +0.
  - case: conversion/integer-to-float
    variant: T=long
    status: fail
    checks: ["scalar[28-29,76-77]", "vec2[28-29,76-77]", "vec3[28-29,76-77]", "vec4[28-29,76-77]", "vec8[28-29,76-77]", "vec16[28-29,76-77]", "literal[28-29,76-77]"]
    reason: A long just above a halfway point converts to the lower float, as if rounded through double; conversions are correctly rounded.
  - case: conversion/real-to-char
    variant: T=double
    status: fail
    checks: ["scalar[21 #b58f88b7]", "vec2[21 #b58f88b7]", "vec3[21 #b58f88b7]", "vec4[21 #b58f88b7]", "vec8[21 #b58f88b7]", "vec16[21 #b58f88b7]", "literal[21 #b58f88b7]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-char
    variant: T=float
    status: fail
    checks: ["scalar[25 #c1680cb1]", "vec2[25 #c1680cb1]", "vec3[25 #c1680cb1]", "vec4[25 #c1680cb1]", "vec8[25 #c1680cb1]", "vec16[25 #c1680cb1]", "literal[25 #c1680cb1]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-int
    variant: T=double
    status: fail
    checks: ["scalar[37 #98b86007]", "vec2[37 #98b86007]", "vec3[37 #98b86007]", "vec4[37 #98b86007]", "vec8[37 #98b86007]", "vec16[37 #98b86007]", "literal[37 #98b86007]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-int
    variant: T=float
    status: fail
    checks: ["scalar[45 #058e9b76]", "vec2[45 #058e9b76]", "vec3[45 #058e9b76]", "vec4[45 #058e9b76]", "vec8[45 #058e9b76]", "vec16[45 #058e9b76]", "literal[45 #058e9b76]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-long
    variant: T=double
    status: fail
    checks: ["scalar[51 #00e9874d]", "vec2[51 #00e9874d]", "vec3[51 #00e9874d]", "vec4[51 #00e9874d]", "vec8[51 #00e9874d]", "vec16[51 #00e9874d]", "literal[51 #00e9874d]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-long
    variant: T=float
    status: fail
    checks: ["scalar[45 #058e9b76]", "vec2[45 #058e9b76]", "vec3[45 #058e9b76]", "vec4[45 #058e9b76]", "vec8[45 #058e9b76]", "vec16[45 #058e9b76]", "literal[45 #058e9b76]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-short
    variant: T=double
    status: fail
    checks: ["scalar[25 #cd4b03ba]", "vec2[25 #cd4b03ba]", "vec3[25 #cd4b03ba]", "vec4[25 #cd4b03ba]", "vec8[25 #cd4b03ba]", "vec16[25 #cd4b03ba]", "literal[25 #cd4b03ba]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: conversion/real-to-short
    variant: T=float
    status: fail
    checks: ["scalar[37 #68907208]", "vec2[37 #68907208]", "vec3[37 #68907208]", "vec4[37 #68907208]", "vec8[37 #68907208]", "vec16[37 #68907208]", "literal[37 #68907208]"]
    reason: "_rtp rounds negative values away from zero: convert_int_rtp(-0.49f) is -1, not 0."
  - case: image/integer-coordinates-clamp-to-edge
    variant: KIND=2d
    status: fail
    checks: ["texels[7,15,22-23]"]
    reason: The integer coordinate INT_MAX clamps to the first texel; it must clamp to the last, with no loss of precision.
  - case: image/integer-coordinates-clamp-to-edge
    variant: KIND=3d
    status: fail
    checks: ["texels[7,15,23,29-31]"]
    reason: The integer coordinate INT_MAX clamps to the first texel; it must clamp to the last, with no loss of precision.
  - case: image/linear-inside
    variant: KIND=1d
    status: fail
    checks: ["texels[0-4]"]
    reason: The linear filter returns 0 under CLK_ADDRESS_NONE for coordinates inside the image; it must blend the texels.
  - case: image/linear-inside
    variant: KIND=1d_array
    status: fail
    checks: ["texels[0-4]"]
    reason: The linear filter returns 0 under CLK_ADDRESS_NONE for coordinates inside the image; it must blend the texels.
  - case: image/linear-inside
    variant: KIND=2d
    status: fail
    checks: ["texels[0-14]"]
    reason: The linear filter returns 0 under CLK_ADDRESS_NONE for coordinates inside the image; it must blend the texels.
  - case: image/linear-inside
    variant: KIND=2d_array
    status: fail
    checks: ["texels[0-14]"]
    reason: The linear filter returns 0 under CLK_ADDRESS_NONE for coordinates inside the image; it must blend the texels.
  - case: image/linear-inside
    variant: KIND=3d
    status: fail
    checks: ["texels[0-4,7-19]"]
    reason: The linear filter returns 0 under CLK_ADDRESS_NONE for coordinates inside the image; it must blend the texels.
  - case: image/write-normalised-saturation
    variant: CHANNEL=SNORM_INT16
    status: fail
    checks: ["picture[1]"]
    reason: write_imagef stores NaN as the lowest SNORM value; the saturated conversion makes it 0.
  - case: image/write-normalised-saturation
    variant: CHANNEL=SNORM_INT8
    status: fail
    checks: ["picture[1]"]
    reason: write_imagef stores NaN as the lowest SNORM value; the saturated conversion makes it 0.
  - case: integer/add_sat
    variant: T=long
    status: fail
    checks: ["scalar[53]", "vec2[53]", "vec3[53]", "vec4[53]", "vec8[53]", "vec16[53]", "partly_literal[53]", "literal[53]"]
    reason: add_sat(LONG_MIN, LONG_MIN) is 0 and sub_sat(0, LONG_MIN) is LONG_MIN; both must saturate.
  - case: integer/clamp
    status: fail
    checks: [mixed2, mixed3, mixed4, mixed8, mixed16]
    reason: Integer clamp, max and min and ldexp of a vector and a scalar use garbage for the scalar in lanes after the first; it applies to every lane.
    varies: The wrong lanes come from memory past the scalar, so which ones differ changes from run to run.
  - case: integer/mad_sat
    variant: T=long
    status: fail
    checks: ["scalar[41 #7396d4ec]", "vec2[41 #7396d4ec]", "vec3[41 #7396d4ec]", "vec4[41 #7396d4ec]", "vec8[41 #7396d4ec]", "vec16[41 #7396d4ec]", "partly_literal[41 #7396d4ec]", "literal[41 #7396d4ec]"]
    reason: mad_sat of long is wrong when the product or the sum leaves 64 bits; it must saturate the exact a * b + c.
  - case: integer/max
    status: fail
    checks: [mixed2, mixed3, mixed4, mixed8, mixed16]
    reason: Integer clamp, max and min and ldexp of a vector and a scalar use garbage for the scalar in lanes after the first; it applies to every lane.
    varies: The wrong lanes come from memory past the scalar, so which ones differ changes from run to run.
  - case: integer/min
    status: fail
    checks: [mixed2, mixed3, mixed4, mixed8, mixed16]
    reason: Integer clamp, max and min and ldexp of a vector and a scalar use garbage for the scalar in lanes after the first; it applies to every lane.
    varies: The wrong lanes come from memory past the scalar, so which ones differ changes from run to run.
  - case: integer/sub_sat
    variant: T=long
    status: fail
    checks: ["scalar[17]", "vec2[17]", "vec3[17]", "vec4[17]", "vec8[17]", "vec16[17]", "partly_literal[17]", "literal[17]"]
    reason: add_sat(LONG_MIN, LONG_MIN) is 0 and sub_sat(0, LONG_MIN) is LONG_MIN; both must saturate.
  - case: language/casts-to-float
    status: fail
    checks: ["loaded[7-8]"]
    reason: A long just above a float tie is rounded as a tie, as if by way of double; a cast rounds once.
  - case: language/constant-pointers
    status: fail
    checks: [oclgrind, "out[0-3]"]
    reason: Constants initialised with the addresses of other constants are unsupported and read as garbage.
  - case: language/idiom-absolute
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-bit-reverse
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-closed-form
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on a valid loop, because the optimiser's closed form has integer constants of 5 or 9 bytes.
  - case: language/idiom-float-sign
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-lookup-table
    status: fail
    checks: ["two_bit_selector[4-6,8-10,12-14]"]
    reason: switch (x & 3) takes the default for every x above 3, as if the mask were missing.
  - case: language/idiom-overflow
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-population-count
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-rotate
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-saturate-signed
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/idiom-saturate-unsigned
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: language/restrict-pointers
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: launch/refused-offset-overflow
    status: fail
    checks: [launch]
    reason: A launch whose offset plus size overflows size_t is accepted; it must give CL_INVALID_GLOBAL_OFFSET.
  - case: math/cbrt
    variant: T=double
    status: fail
    checks: [scalar, vec2, vec3, vec4, vec8, vec16, literal]
    reason: Double cbrt is off by 2.1 ULP; the bound is 2.
    varies: Uses the host's C library.
  - case: math/cos
    variant: T=double
    status: fail
    checks: [scalar, vec2, vec3, vec4, vec8, vec16, literal]
    reason: Double cos and tan of 0x1.6ac5b262ca1ffp+849, next to a multiple of pi/2, are off by 8 and 14 ULP; the bounds are 4 and 5.
    varies: Uses the host's C library.
  - case: math/cospi
    variant: T=double
    status: fail
    checks: ["scalar[82 #cd0f9522]", "vec2[82 #cd0f9522]", "vec3[82 #cd0f9522]", "vec4[82 #cd0f9522]", "vec8[82 #cd0f9522]", "vec16[82 #cd0f9522]", "literal[82 #cd0f9522]"]
    reason: "Multiplies by pi first: sinpi(1) is 1.2e-16 where +0 is prescribed, and large operands give noise or NaN."
  - case: math/cospi
    variant: T=float
    status: fail
    checks: ["scalar[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]", "vec2[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]", "vec3[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]", "vec4[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]", "vec8[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]", "vec16[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]", "literal[11-12,19-20,35-36,41-42,47-48,51-54,59-64,77-80]"]
    reason: "Multiplies by pi first: sinpi(1) is 1.2e-16 where +0 is prescribed, and large operands give noise or NaN."
  - case: math/fract
    status: fail
    checks: ["scalar[1-3]", "vec2[1-3]", "vec3[1-3]", "vec4[1-3]", "vec8[1-3]", "vec16[1-3]", "literal[1-3]"]
    reason: fract(inf) is just below 1 and fract(-0) is +0; the edge cases prescribe zeros with the operand's sign.
  - case: math/ldexp
    status: fail
    checks: [mixed2, mixed3, mixed4, mixed8, mixed16]
    reason: Integer clamp, max and min and ldexp of a vector and a scalar use garbage for the scalar in lanes after the first; it applies to every lane.
    varies: The wrong lanes come from memory past the scalar, so which ones differ changes from run to run.
  - case: math/lgamma_r
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,80,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,80,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,80,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,80,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,80,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,80,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,80,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/remquo
    status: fail
    checks: [stored_scalar, stored_vec2, stored_vec3, stored_vec4, stored_vec8, stored_vec16, stored_literal]
    reason: remquo stores only three bits of the quotient; OpenCL C requires seven.
    varies: Uses the host's C library.
  - case: math/sincos
    variant: "T=double,SPACE=global"
    status: fail
    checks: [stored_scalar, stored_vec2, stored_vec3, stored_vec4, stored_vec8, stored_vec16, stored_literal]
    reason: Double cos and tan of 0x1.6ac5b262ca1ffp+849, next to a multiple of pi/2, are off by 8 and 14 ULP; the bounds are 4 and 5.
    varies: Uses the host's C library.
  - case: math/sincos
    variant: "T=double,SPACE=local"
    status: fail
    checks: [stored_scalar, stored_vec2, stored_vec3, stored_vec4, stored_vec8, stored_vec16, stored_literal]
    reason: Double cos and tan of 0x1.6ac5b262ca1ffp+849, next to a multiple of pi/2, are off by 8 and 14 ULP; the bounds are 4 and 5.
    varies: Uses the host's C library.
  - case: math/sincos
    variant: "T=double,SPACE=private"
    status: fail
    checks: [stored_scalar, stored_vec2, stored_vec3, stored_vec4, stored_vec8, stored_vec16, stored_literal]
    reason: Double cos and tan of 0x1.6ac5b262ca1ffp+849, next to a multiple of pi/2, are off by 8 and 14 ULP; the bounds are 4 and 5.
    varies: Uses the host's C library.
  - case: math/sinpi
    variant: T=double
    status: fail
    checks: ["scalar[80 #901cdf94]", "vec2[80 #901cdf94]", "vec3[80 #901cdf94]", "vec4[80 #901cdf94]", "vec8[80 #901cdf94]", "vec16[80 #901cdf94]", "literal[80 #901cdf94]"]
    reason: "Multiplies by pi first: sinpi(1) is 1.2e-16 where +0 is prescribed, and large operands give noise or NaN."
  - case: math/sinpi
    variant: T=float
    status: fail
    checks: ["scalar[11-14,21-22,45-46,49-50,55-56,65-80]", "vec2[11-14,21-22,45-46,49-50,55-56,65-80]", "vec3[11-14,21-22,45-46,49-50,55-56,65-80]", "vec4[11-14,21-22,45-46,49-50,55-56,65-80]", "vec8[11-14,21-22,45-46,49-50,55-56,65-80]", "vec16[11-14,21-22,45-46,49-50,55-56,65-80]", "literal[11-14,21-22,45-46,49-50,55-56,65-80]"]
    reason: "Multiplies by pi first: sinpi(1) is 1.2e-16 where +0 is prescribed, and large operands give noise or NaN."
  - case: math/tan
    variant: T=double
    status: fail
    checks: [scalar, vec2, vec3, vec4, vec8, vec16, literal]
    reason: Double cos and tan of 0x1.6ac5b262ca1ffp+849, next to a multiple of pi/2, are off by 8 and 14 ULP; the bounds are 4 and 5.
    varies: Uses the host's C library.
  - case: math/tanpi
    variant: T=double
    status: fail
    checks: ["scalar[106 #f9d252fc]", "vec2[106 #f9d252fc]", "vec3[106 #f9d252fc]", "vec4[106 #f9d252fc]", "vec8[106 #f9d252fc]", "vec16[106 #f9d252fc]", "literal[106 #f9d252fc]"]
    reason: "Multiplies by pi first: sinpi(1) is 1.2e-16 where +0 is prescribed, and large operands give noise or NaN."
  - case: math/tanpi
    variant: T=float
    status: fail
    checks: ["scalar[11-14,19-22,35-36,41-42,45-56,59-80]", "vec2[11-14,19-22,35-36,41-42,45-56,59-80]", "vec3[11-14,19-22,35-36,41-42,45-56,59-80]", "vec4[11-14,19-22,35-36,41-42,45-56,59-80]", "vec8[11-14,19-22,35-36,41-42,45-56,59-80]", "vec16[11-14,19-22,35-36,41-42,45-56,59-80]", "literal[11-14,19-22,35-36,41-42,45-56,59-80]"]
    reason: "Multiplies by pi first: sinpi(1) is 1.2e-16 where +0 is prescribed, and large operands give noise or NaN."
  - case: printf/length-narrow
    status: fail
    checks: ["stdout[1-8]"]
    reason: "%hh and %h print the whole promoted int; it must be converted to char or short first."
  - case: printf/return-value
    status: fail
    checks: [empty, formatted, plain]
    reason: printf returns an arbitrary value; it must return 0.
    varies: The value is left over from earlier work, and is sometimes 0.
  - case: program/compile-failure
    status: fail
    checks: [compile]
    reason: A failed clCompileProgram returns CL_BUILD_PROGRAM_FAILURE, not CL_COMPILE_PROGRAM_FAILURE.
  - case: program/compile-option-unknown
    status: fail
    checks: [compile]
    reason: An unknown option is reported as a failed build, not as CL_INVALID_BUILD_OPTIONS or CL_INVALID_COMPILER_OPTIONS.
  - case: program/embedded-headers
    status: fail
    checks: [compile]
    reason: "An embedded header is not found by #include <...>, the form that the specification's own example uses."
  - case: program/link-enable-options
    status: fail
    checks: [step6.link]
    reason: "-enable-link-options is accepted without -create-library, which must go with it."
  - case: program/link-option-unknown
    status: fail
    checks: [link]
    reason: clLinkProgram accepts an unknown option; it must give CL_INVALID_LINKER_OPTIONS.
  - case: program/link-static-names
    status: crash
    checks: [build]
    reason: Building an object that declares an extern constant aborts on an LLVM assertion; extern is allowed there.
  - case: program/option-fast-relaxed-math
    status: fail
    checks: [build]
    reason: "-cl-fast-relaxed-math does not define __FAST_RELAXED_MATH__."
  - case: program/option-single-precision-constant
    status: fail
    checks: ["stored[0]", "multiplied[0]"]
    reason: "-cl-single-precision-constant is ignored: literals stay doubles."
  - case: program/option-unknown
    status: fail
    checks: [build]
    reason: An unknown option is reported as a failed build, not as CL_INVALID_BUILD_OPTIONS or CL_INVALID_COMPILER_OPTIONS.
  - case: regression/loop-closed-form-sum
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on a valid loop, because the optimiser's closed form has integer constants of 5 or 9 bytes.
  - case: regression/mad-sat-long
    status: fail
    checks: ["out[0-2]"]
    reason: mad_sat of longs saturates to LONG_MIN for results that fit or are positive.
  - case: regression/rotate-by-shifts
    status: fail
    checks: [clCreateKernel, oclgrind]
    reason: clCreateKernel fails on valid code, because the simulator lacks an LLVM intrinsic that its own optimiser made (abs, bitreverse, copysign, ctpop, fshl, saturating and overflow arithmetic, noalias scopes).
  - case: regression/sinpi-cospi-exact
    status: fail
    checks: ["out[0-2]"]
    reason: sinpi(1), cospi(0.5) and tanpi(0.5) are approximations; they must be exactly +0, +0 and infinity.
  - case: regression/work-item-dim-variable
    status: fail
    checks: ["out[0-2]"]
    reason: Sizes and group counts of a dimension outside the launch are 0; they must be 1.
  - case: relational/bitselect
    variant: T=float
    status: fail
    checks: ["scalar[7,17,22,25-26,28,31-32,39-41,44-45,47]", "vec2[7,17,22,25-26,28,31-32,39-41,44-45,47]", "vec3[7,17,22,25-26,28,31-32,39-41,44-45,47]", "vec4[7,17,22,25-26,28,31-32,39-41,44-45,47]", "vec8[7,17,22,25-26,28,31-32,39-41,44-45,47]", "vec16[7,17,22,25-26,28,31-32,39-41,44-45,47]", "literal[7,17,22,25-26,28,31-32,39-41,44-45,47]"]
    reason: bitselect of float returns 0 in place of the selected bits.
  - case: relational/isnormal
    variant: T=float
    status: fail
    checks: ["scalar[5-8,23-24]", "vec2[5-8,23-24]", "vec3[5-8,23-24]", "vec4[5-8,23-24]", "vec8[5-8,23-24]", "vec16[5-8,23-24]", "literal[5-8,23-24]"]
    reason: isnormal is true for subnormal floats.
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
  atomic/constant-operands: all
  atomic/contention: all
  atomic/contention-64: all
  atomic/divergent: all
  atomic/edges: all
  atomic/edges-atom-32: all
  atomic/edges-atom-64: all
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
  image/border-colour: all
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
  image/query-format: all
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
    except: [ORDER=ABGR]
  image/read-orders-float: all
  image/read-orders-half: all
  image/read-orders-signed:
    except: [ORDER=ABGR]
  image/read-orders-unsigned: all
  image/read-signed: all
  image/read-unsigned: all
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
    except: [ORDER=ABGR]
  image/write-orders-half: all
  image/write-orders-signed:
    except: [ORDER=ABGR]
  image/write-orders-unsigned: all
  image/write-signed: all
  image/write-then-read: all
  image/write-unsigned: all
  integer/abs: all
  integer/abs_diff: all
  integer/add_sat: all
  integer/clamp: all
  integer/clz: all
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
  preprocessor/version-macros: [STD=CL1.2, STD=default]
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
  program/option-define-common-names: all
  program/option-defines: all
  program/option-fast-relaxed-math: all
  program/option-many-defines: all
  program/option-quoted-include: all
  program/option-single-precision-constant: all
  program/option-standard:
    except: [OPTION=-cl-no-subgroup-ifp, OPTION=-cl-uniform-work-group-size, OPTION=-g]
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
  work-item/many-groups: all
  work-item/masked-operations: all
  work-item/offset-across-32-bits: all
  work-item/private-bytes: all
  work-item/relaunch: all
  work-item/required-size: all
  work-item/uniform-loop-in-branch: all
