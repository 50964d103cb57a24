# Reasons are model-labelled, from the specification and from what the driver gave.
format: 1
match:
  platform: Intel(R) OpenCL
  driver_version: "2026.*"

failures:
  - case: atomic/c11-load-store-exchange
    variant: T=double
    status: fail
    checks: ["seen_in_local[2-4]", "verdicts_in_local[0-1]"]
    reason: Compare-exchange on a local float or double takes +0 for -0; the specification compares as memcmp does.
  - case: atomic/c11-load-store-exchange
    variant: T=float
    status: fail
    checks: ["seen_in_local[2-4]", "verdicts_in_local[0-1]"]
    reason: Compare-exchange on a local float or double takes +0 for -0; the specification compares as memcmp does.
  - case: barrier/live-float-operations
    variant: LOCAL=40
    status: fail
    checks: [after]
    reason: A negated float that is live across a barrier takes the value of another item; private values belong to their work-item.
    varies: Depends on the SIMD width of the host CPU.
  - case: barrier/live-float-operations
    variant: LOCAL=7
    status: fail
    checks: [after]
    reason: A negated float that is live across a barrier takes the value of another item; private values belong to their work-item.
    varies: Depends on the SIMD width of the host CPU.
  - case: common/step
    variant: T=double
    status: fail
    checks: ["vec2[18,26,34,42,46-53,58,66,74]", "vec3[18,26,34,42,46-53,58,66,74]", "vec4[18,26,34,42,46-53,58,66,74]", "vec8[18,26,34,42,46-53,58,66,74]", "vec16[18,26,34,42,46-53,58,66,74]", "mixed2[18,26,34,42,46-53,58,66,74]", "mixed3[18,26,34,42,46-53,58,66,74]", "mixed4[18,26,34,42,46-53,58,66,74]", "mixed8[18,26,34,42,46-53,58,66,74]", "mixed16[18,26,34,42,46-53,58,66,74]"]
    reason: Vector step returns 0 when an operand is NaN; it returns 0 only if x < edge, as the scalar overload does.
  - case: common/step
    variant: T=float
    status: fail
    checks: ["vec2[18,26,34,42,46-53,58,66,74]", "vec3[18,26,34,42,46-53,58,66,74]", "vec4[18,26,34,42,46-53,58,66,74]", "vec8[18,26,34,42,46-53,58,66,74]", "vec16[18,26,34,42,46-53,58,66,74]", "mixed2[18,26,34,42,46-53,58,66,74]", "mixed3[18,26,34,42,46-53,58,66,74]", "mixed4[18,26,34,42,46-53,58,66,74]", "mixed8[18,26,34,42,46-53,58,66,74]", "mixed16[18,26,34,42,46-53,58,66,74]"]
    reason: Vector step returns 0 when an operand is NaN; it returns 0 only if x < edge, as the scalar overload does.
  - case: conversion/real-to-uint
    variant: T=float
    status: fail
    checks: [scalar, vec2, vec3, vec4, vec8, vec16, literal]
    reason: convert_uint_sat(NaN) returns UINT_MAX; saturation converts NaN to 0.
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: conversion/real-to-uint
    variant: T=half
    status: fail
    checks: [scalar, vec2, vec3, vec4, vec8, vec16, literal]
    reason: convert_uint_sat(NaN) returns UINT_MAX; saturation converts NaN to 0.
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: geometric/distance
    variant: T=half
    status: fail
    checks: ["vec1[11-13,15,19,21]", "literal1[11-13,15,19,21]"]
    reason: "Scalar half length and distance keep the sign: length(-1) is -1, and normalize(-1) is 1."
  - case: geometric/dot
    variant: T=half
    status: fail
    checks: [build]
    reason: The build fails on missing symbols for half dot, ldexp(halfn, int) and shuffles, though cl_khr_fp16 is reported.
  - case: geometric/length
    variant: T=half
    status: fail
    checks: ["vec1[3,9,19,24,27,29,34-35,37-38,45,47]", "vec2[11,29,32,35,42]", "vec3[11,29-30,42]", "vec4[11,29-30,42]", "literal1[3,9,19,24,27,29,34-35,37-38,45,47]", "literal2[11,29,32,35,42]", "literal3[11,29-30,42]", "literal4[11,29-30,42]"]
    reason: "Scalar half length and distance keep the sign: length(-1) is -1, and normalize(-1) is 1. Also: The length of a small half vector such as (0.0625, 0.0002) is infinite, and it normalizes to zero."
  - case: geometric/normalize
    variant: T=double
    status: fail
    checks: ["vec2[34,37-39]", "vec3[51,55,57-59]", "vec4[68,73,76-79,83]", "literal2[34,37-39]", "literal3[51,55,57-59]", "literal4[68,73,76-79,83]"]
    reason: normalize returns NaN for a vector with an infinity, and for a float zero vector; the edge cases prescribe a unit vector and the zero vector.
  - case: geometric/normalize
    variant: T=float
    status: fail
    checks: ["vec2[0-3,8-9,26-27,34,37-39]", "vec3[0-5,12-14,39-41,51,55,57-59]", "vec4[0-7,52-55,68,73,76-79,83]", "literal2[0-3,8-9,26-27,34,37-39]", "literal3[0-5,12-14,39-41,51,55,57-59]", "literal4[0-7,52-55,68,73,76-79,83]"]
    reason: normalize returns NaN for a vector with an infinity, and for a float zero vector; the edge cases prescribe a unit vector and the zero vector.
  - case: geometric/normalize
    variant: T=half
    status: fail
    checks: ["vec1[3,9,17,19,24,27,29,34-35,37-38,45,47]", "vec2[22-23,34,37-39,43-44,58-59,64-65,70-71,84-85]", "vec3[33-34,51,55,57-59,64-66,68,87-92,126-128]", "vec4[31 #4d6fa9de]", "literal1[3,9,17,19,24,27,29,34-35,37-38,45,47]", "literal2[22-23,34,37-39,43-44,58-59,64-65,70-71,84-85]", "literal3[33-34,51,55,57-59,64-66,68,87-92,126-128]", "literal4[31 #4d6fa9de]"]
    reason: "Scalar half length and distance keep the sign: length(-1) is -1, and normalize(-1) is 1. Also: The length of a small half vector such as (0.0625, 0.0002) is infinite, and it normalizes to zero. Also: normalize returns NaN for a vector with an infinity, and for a float zero vector; the edge cases prescribe a unit vector and the zero vector."
  - case: image/write-normalised-saturation
    variant: CHANNEL=UNORM_INT16
    status: fail
    checks: ["picture[1]"]
    reason: write_imagef stores NaN as the largest UNORM value; the saturated conversion makes it 0.
  - case: image/write-normalised-saturation
    variant: CHANNEL=UNORM_INT8
    status: fail
    checks: ["picture[1]"]
    reason: write_imagef stores NaN as the largest UNORM value; the saturated conversion makes it 0.
  - case: integer/mad_sat
    variant: T=int
    status: fail
    checks: [vec2, vec3, vec4, vec8, vec16]
    reason: Vector mad_sat of int and uint wraps the product instead of saturating.
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: integer/mad_sat
    variant: T=long
    status: fail
    checks: ["scalar[25 #efc6fd87]", "vec2[25 #efc6fd87]", "vec3[25 #efc6fd87]", "vec4[25 #efc6fd87]", "vec8[25 #efc6fd87]", "vec16[25 #efc6fd87]", "partly_literal[25 #efc6fd87]", "literal[25 #efc6fd87]"]
    reason: mad_sat of long is wrong when the product or the sum leaves 64 bits; it must saturate the exact a * b + c.
  - case: integer/mad_sat
    variant: T=uint
    status: fail
    checks: [vec2, vec3, vec4, vec8, vec16]
    reason: Vector mad_sat of int and uint wraps the product instead of saturating.
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: language/casts-to-float
    status: fail
    checks: ["loaded[13]"]
    reason: "(float)(int)-0.5f is -0; the integer 0 converts to +0."
  - case: language/float-evaluation-order
    status: fail
    checks: ["out[3]"]
    reason: The optimiser reorders a float sum in a loop with no option that allows it, and the result changes.
  - case: language/idiom-overlapping-copy
    status: fail
    checks: ["smeared[4-6]"]
    reason: The optimiser treats a[i + 2] = a[i] in a loop as a block move, so later trips miss earlier stores.
  - case: language/loop-carried-values
    status: crash
    checks: [build]
    reason: The compiler crashes in its vectoriser on a Fibonacci loop whose trip count differs between work-items.
  - case: launch/refused-offset-overflow
    status: fail
    checks: [launch]
    reason: A launch whose offset plus size overflows size_t is accepted; it must give CL_INVALID_GLOBAL_OFFSET.
  - case: math/fract
    variant: "T=half,SPACE=generic"
    status: fail
    checks: ["scalar[1-4]", "vec2[1-4]", "vec3[1-4]", "vec4[1-4]", "vec8[1-4]", "vec16[1-4]", "literal[1-4]"]
    reason: Half fract(inf) is just below 1 and fract(-0) is +0; the edge cases prescribe zeros with the operand's sign.
  - case: math/fract
    variant: "T=half,SPACE=global"
    status: fail
    checks: ["scalar[1-4]", "vec2[1-4]", "vec3[1-4]", "vec4[1-4]", "vec8[1-4]", "vec16[1-4]", "literal[1-4]"]
    reason: Half fract(inf) is just below 1 and fract(-0) is +0; the edge cases prescribe zeros with the operand's sign.
  - case: math/fract
    variant: "T=half,SPACE=local"
    status: fail
    checks: ["scalar[1-4]", "vec2[1-4]", "vec3[1-4]", "vec4[1-4]", "vec8[1-4]", "vec16[1-4]", "literal[1-4]"]
    reason: Half fract(inf) is just below 1 and fract(-0) is +0; the edge cases prescribe zeros with the operand's sign.
  - case: math/fract
    variant: "T=half,SPACE=private"
    status: fail
    checks: ["scalar[1-4]", "vec2[1-4]", "vec3[1-4]", "vec4[1-4]", "vec8[1-4]", "vec16[1-4]", "literal[1-4]"]
    reason: Half fract(inf) is just below 1 and fract(-0) is +0; the edge cases prescribe zeros with the operand's sign.
  - case: math/ldexp
    variant: T=half
    status: fail
    checks: [build]
    reason: The build fails on missing symbols for half dot, ldexp(halfn, int) and shuffles, though cl_khr_fp16 is reported.
  - case: math/lgamma_r
    variant: "T=double,SPACE=generic"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=double,SPACE=global"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=double,SPACE=local"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=double,SPACE=private"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=float,SPACE=generic"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=float,SPACE=global"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=float,SPACE=local"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=float,SPACE=private"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=half,SPACE=generic"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82]", "stored_vec2[0-1,12,14,22,42,46,52,69,82]", "stored_vec3[0-1,12,14,22,42,46,52,69,82]", "stored_vec4[0-1,12,14,22,42,46,52,69,82]", "stored_vec8[0-1,12,14,22,42,46,52,69,82]", "stored_vec16[0-1,12,14,22,42,46,52,69,82]", "stored_literal[0-1,12,14,22,42,46,52,69,82]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=half,SPACE=global"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82]", "stored_vec2[0-1,12,14,22,42,46,52,69,82]", "stored_vec3[0-1,12,14,22,42,46,52,69,82]", "stored_vec4[0-1,12,14,22,42,46,52,69,82]", "stored_vec8[0-1,12,14,22,42,46,52,69,82]", "stored_vec16[0-1,12,14,22,42,46,52,69,82]", "stored_literal[0-1,12,14,22,42,46,52,69,82]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=half,SPACE=local"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82]", "stored_vec2[0-1,12,14,22,42,46,52,69,82]", "stored_vec3[0-1,12,14,22,42,46,52,69,82]", "stored_vec4[0-1,12,14,22,42,46,52,69,82]", "stored_vec8[0-1,12,14,22,42,46,52,69,82]", "stored_vec16[0-1,12,14,22,42,46,52,69,82]", "stored_literal[0-1,12,14,22,42,46,52,69,82]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: math/lgamma_r
    variant: "T=half,SPACE=private"
    status: fail
    checks: ["stored_scalar[0-1,12,14,22,42,46,52,69,82]", "stored_vec2[0-1,12,14,22,42,46,52,69,82]", "stored_vec3[0-1,12,14,22,42,46,52,69,82]", "stored_vec4[0-1,12,14,22,42,46,52,69,82]", "stored_vec8[0-1,12,14,22,42,46,52,69,82]", "stored_vec16[0-1,12,14,22,42,46,52,69,82]", "stored_literal[0-1,12,14,22,42,46,52,69,82]"]
    reason: lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0.
  - case: printf/long-format
    status: fail
    checks: ["stdout[2]"]
    reason: A conversion of 1,100 characters or more prints nothing and drops the rest of its call; C99 asks for at least 4,095.
  - case: printf/return-value
    status: fail
    checks: ["plain[0]", "formatted[0]"]
    reason: printf returns the number of characters; it must return 0.
  - case: printf/vector-three
    status: fail
    checks: ["stdout[3-5]"]
    reason: The argument after an int3, long3 or float3 prints as 0.
  - case: printf/wide-field
    status: fail
    checks: ["stdout[1-2]"]
    reason: A conversion of 1,100 characters or more prints nothing and drops the rest of its call; C99 asks for at least 4,095.
  - case: program/link-enable-options
    status: fail
    checks: [step6.link]
    reason: "-enable-link-options is accepted without -create-library, which must go with it."
  - case: program/link-options
    variant: OPTION=-cl-no-signed-zeros
    status: fail
    checks: [link]
    reason: clLinkProgram refuses -cl-no-signed-zeros, a standard linker option.
  - case: program/option-define-common-names
    status: fail
    checks: [build]
    reason: "-D of an everyday name such as x or p breaks the driver's own header; these names are not reserved."
  - case: program/option-single-precision-constant
    status: fail
    checks: ["stored[0]"]
    reason: Under -cl-single-precision-constant, 0.1 assigned to a double keeps double precision; the literal must be converted to float.
  - case: program/rebuild-after-failure
    status: fail
    checks: [step3.build]
    reason: After a failed build, building the program again with a -D that mends it fails with the old error.
  - case: regression/barrier-negated-value
    status: fail
    checks: [step3.out]
    reason: After a barrier, work-items get another work-item's negated value when the group is wider than one vector; private values survive a barrier.
    varies: It always fails, but the first failing launch depends on the vector width of the host CPU.
  - case: shuffle/shuffle
    variant: T=char
    status: fail
    checks: ["literal_mask[103]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle
    variant: T=double
    status: fail
    checks: [vec4, vec8, vec16, literal_mask]
    reason: "shuffle with a literal mask does not ignore the bits above the source's width. Also: shuffle of four 64-bit components with high mask bits set mixes halves of different components; those bits must be ignored."
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: shuffle/shuffle
    variant: T=float
    status: fail
    checks: ["literal_mask[102-103]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle
    variant: T=half
    status: fail
    checks: [build]
    reason: "The build fails on missing symbols for half dot, ldexp(halfn, int) and shuffles, though cl_khr_fp16 is reported. Also: shuffle with a literal mask does not ignore the bits above the source's width."
  - case: shuffle/shuffle
    variant: T=int
    status: fail
    checks: ["literal_mask[103]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle
    variant: T=long
    status: fail
    checks: [vec4, vec8, vec16, literal_mask]
    reason: "shuffle with a literal mask does not ignore the bits above the source's width. Also: shuffle of four 64-bit components with high mask bits set mixes halves of different components; those bits must be ignored."
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: shuffle/shuffle
    variant: T=short
    status: fail
    checks: ["literal_mask[102]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle
    variant: T=uchar
    status: fail
    checks: ["literal_mask[103]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle
    variant: T=uint
    status: fail
    checks: ["literal_mask[103]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle
    variant: T=ulong
    status: fail
    checks: [vec4, vec8, vec16, literal_mask]
    reason: "shuffle with a literal mask does not ignore the bits above the source's width. Also: shuffle of four 64-bit components with high mask bits set mixes halves of different components; those bits must be ignored."
    varies: The driver picks its library by the host CPU; seen with AVX-512.
  - case: shuffle/shuffle
    variant: T=ushort
    status: fail
    checks: ["literal_mask[102]"]
    reason: shuffle with a literal mask does not ignore the bits above the source's width.
  - case: shuffle/shuffle2
    variant: T=half
    status: fail
    checks: [build]
    reason: The build fails on missing symbols for half dot, ldexp(halfn, int) and shuffles, though cl_khr_fp16 is reported.
  - case: work-group/all-any
    status: fail
    checks: ["all_true[15-19]"]
    reason: work_group_all is 0 for non-zero predicates with no bit in common; every non-zero predicate is true.

ran:
  async-copy/double-buffering: all
  async-copy/group-shapes: all
  async-copy/prefetch: all
  async-copy/shared-event: all
  async-copy/short-and-unaligned: all
  async-copy/source-reused: all
  async-copy/strided-types: all
  async-copy/types: all
  atomic/across-groups: all
  atomic/c11-edges-32: all
  atomic/c11-edges-64: all
  atomic/c11-expected-spaces: all
  atomic/c11-fences: all
  atomic/c11-flag: all
  atomic/c11-generic: all
  atomic/c11-load-store-exchange: all
  atomic/c11-orders-and-scopes: all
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
  barrier/with-scope: all
  basic/hello: all
  basic/insertion-sort: all
  basic/invert-bin: all
  basic/random-identities: all
  basic/sha-256: all
  basic/transpose-npy: all
  basic/vector-add-10: all
  basic/vector-add-1024: all
  common/clamp: all
  common/degrees: all
  common/max: all
  common/min: all
  common/mix: all
  common/radians: all
  common/sign: all
  common/smoothstep: all
  common/step: all
  conversion/integer-to-char: all
  conversion/integer-to-double: all
  conversion/integer-to-float: all
  conversion/integer-to-half: all
  conversion/integer-to-int: all
  conversion/integer-to-long: all
  conversion/integer-to-short: all
  conversion/integer-to-uchar: all
  conversion/integer-to-uint: all
  conversion/integer-to-ulong: all
  conversion/integer-to-ushort: all
  conversion/literal-out-of-range: all
  conversion/real-to-char: all
  conversion/real-to-double: all
  conversion/real-to-float: all
  conversion/real-to-half: all
  conversion/real-to-int: all
  conversion/real-to-long: all
  conversion/real-to-short: all
  conversion/real-to-uchar: all
  conversion/real-to-uint: all
  conversion/real-to-ulong: all
  conversion/real-to-ushort: all
  geometric/cross: all
  geometric/distance: all
  geometric/dot: all
  geometric/fast_distance: all
  geometric/fast_length: all
  geometric/fast_normalize: all
  geometric/length: all
  geometric/normalize: all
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
  image/read-imageh: all
  image/read-normalised: all
  image/read-orders:
    except: [ORDER=ABGR]
  image/read-orders-float: all
  image/read-orders-half: all
  image/read-orders-signed:
    except: [ORDER=ABGR]
  image/read-orders-unsigned: all
  image/read-signed: all
  image/read-srgb: all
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
  image/write-imageh: all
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
  language/arguments-by-value: all
  language/arguments-large: all
  language/arguments-scalars: all
  language/arguments-struct: all
  language/arguments-struct-padding: all
  language/arguments-struct-private: all
  language/arguments-union-enum: all
  language/blocks: all
  language/bool-storage: all
  language/cast-bool-to-vector: all
  language/casts-double: all
  language/casts-to-float: all
  language/casts-to-integer: all
  language/comparisons: all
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
  language/float-operators: all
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
  math/acos: all
  math/acosh: all
  math/acospi: all
  math/add: all
  math/asin: all
  math/asinh: all
  math/asinpi: all
  math/atan: all
  math/atan2: all
  math/atan2pi: all
  math/atanh: all
  math/atanpi: all
  math/cbrt: all
  math/ceil: all
  math/copysign: all
  math/cos: all
  math/cosh: all
  math/cospi: all
  math/divide: all
  math/erf: all
  math/erfc: all
  math/exp: all
  math/exp10: all
  math/exp2: all
  math/expm1: all
  math/fabs: all
  math/fdim: all
  math/floor: all
  math/fma: all
  math/fmax: all
  math/fmin: all
  math/fmod: all
  math/fract: all
  math/frexp: all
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
  math/hypot: all
  math/ilogb: all
  math/ilogb-macros: all
  math/ldexp: all
  math/lgamma: all
  math/lgamma_r: all
  math/log: all
  math/log10: all
  math/log1p: all
  math/log2: all
  math/logb: all
  math/mad: all
  math/maxmag: all
  math/minmag: all
  math/modf: all
  math/multiply: all
  math/nan: all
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
  math/nextafter: all
  math/pow: all
  math/pow-literal-exponent: all
  math/pow-literal-nan: all
  math/pown: all
  math/powr: all
  math/reciprocal: all
  math/remainder: all
  math/remquo: all
  math/rint: all
  math/rootn: all
  math/round: all
  math/rsqrt: all
  math/sin: all
  math/sincos: all
  math/sinh: all
  math/sinpi: all
  math/sqrt: all
  math/subtract: all
  math/tan: all
  math/tanh: all
  math/tanpi: all
  math/tgamma: all
  math/trunc: all
  preprocessor/conditionals: all
  preprocessor/device-macros: all
  preprocessor/digraphs-and-trigraphs: all
  preprocessor/double-constants: all
  preprocessor/error-directive: all
  preprocessor/extension-macros: all
  preprocessor/feature-macros: all
  preprocessor/float-constants: all
  preprocessor/half-constants: all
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
  preprocessor/version-macros: all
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
  printf/half-scalar: all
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
  printf/vector-half: all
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
  program/spirv-control-flow: all
  program/spirv-conversions: all
  program/spirv-extended: all
  program/spirv-floats: all
  program/spirv-integers: all
  program/spirv-local-memory: all
  program/spirv-printf: all
  program/spirv-spec-constants: all
  program/spirv-struct-argument: all
  program/spirv-unordered: all
  program/spirv-vectors: all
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
  reinterpret/as_half: all
  reinterpret/as_int: all
  reinterpret/as_long: all
  reinterpret/as_short: all
  reinterpret/as_uchar: all
  reinterpret/as_uint: all
  reinterpret/as_ulong: all
  reinterpret/as_ushort: all
  relational/all: all
  relational/any: all
  relational/bitselect: all
  relational/isequal: all
  relational/isfinite: all
  relational/isgreater: all
  relational/isgreaterequal: all
  relational/isinf: all
  relational/isless: all
  relational/islessequal: all
  relational/islessgreater: all
  relational/isnan: all
  relational/isnormal: all
  relational/isnotequal: all
  relational/isordered: all
  relational/isunordered: all
  relational/select-signed-mask: all
  relational/select-unsigned-mask: all
  relational/signbit: all
  shuffle/shuffle: all
  shuffle/shuffle2: all
  shuffle/vec_step: all
  sub-group/all-any: all
  sub-group/ballot: all
  sub-group/ballot-queries: all
  sub-group/barrier: all
  sub-group/broadcast: all
  sub-group/divergent-sub-groups: all
  sub-group/ids: all
  sub-group/masks: all
  sub-group/non-uniform-arithmetic: all
  sub-group/non-uniform-vote: all
  sub-group/reduce: all
  sub-group/rotate: all
  sub-group/scan-exclusive: all
  sub-group/scan-inclusive: all
  sub-group/shuffle: all
  sub-group/shuffle-after-check: all
  sub-group/shuffle-relative: all
  vload-vstore/half-round-trip: all
  vload-vstore/literals: all
  vload-vstore/vload: all
  vload-vstore/vload_half: all
  vload-vstore/vloada_half: all
  vload-vstore/vstore: all
  vload-vstore/vstore_half: all
  vload-vstore/vstorea_half: all
  work-group/all-any: all
  work-group/broadcast: all
  work-group/control-flow: all
  work-group/reduce: all
  work-group/scan-exclusive: all
  work-group/scan-inclusive: all
  work-group/shapes: all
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
  work-item/non-uniform-groups: all
  work-item/offset-across-32-bits: all
  work-item/private-bytes: all
  work-item/relaunch: all
  work-item/required-size: all
  work-item/uniform-loop-in-branch: all
