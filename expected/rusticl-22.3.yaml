# Reasons are model-labelled, from the specification and from what the driver gave.
format: 1
match:
  platform: rusticl
  driver_version: "22.3.*"
  device: "llvmpipe*"

failures:
  - case: atomic/c11-load-store-exchange
    variant: T=float
    status: crash
    checks: [build]
    reason: The SPIR-V translator aborts on compare-exchange of an atomic_float, which the specification allows for every atomic type.
  - case: barrier/live-alignment
    variant: LOCAL=1
    status: fail
    checks: ["out[0-1]"]
    reason: A private array declared aligned(64) lies at an address that is 4 modulo 64; the attribute sets a minimum alignment.
  - case: barrier/live-alignment
    variant: LOCAL=40
    status: fail
    checks: ["out[0-79]"]
    reason: A private array declared aligned(64) lies at an address that is 4 modulo 64; the attribute sets a minimum alignment.
  - case: barrier/live-alignment
    variant: LOCAL=7
    status: fail
    checks: ["out[0-13]"]
    reason: A private array declared aligned(64) lies at an address that is 4 modulo 64; the attribute sets a minimum alignment.
  - case: barrier/live-alignment
    variant: LOCAL=7-O0
    status: fail
    checks: ["out[0-13]"]
    reason: A private array declared aligned(64) lies at an address that is 4 modulo 64; the attribute sets a minimum alignment.
  - case: barrier/live-arguments
    status: crash
    checks: [launch]
    reason: Crashes on a variable index into an array in a by-value struct argument, which is valid OpenCL C.
  - case: common/sign
    status: fail
    checks: ["scalar[1]", "vec2[1]", "vec3[1]", "vec4[1]", "vec8[1]", "vec16[1]"]
    reason: sign(-0) returns +0; it must return -0.
  - case: conversion/real-to-int
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: Saturated conversion of NaN to a 32- or 64-bit integer gives a limit of the type; it must give 0.
  - case: conversion/real-to-long
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: Saturated conversion of NaN to a 32- or 64-bit integer gives a limit of the type; it must give 0.
  - case: conversion/real-to-uint
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]"]
    reason: Saturated conversion of NaN to a 32- or 64-bit integer gives a limit of the type; it must give 0.
  - case: conversion/real-to-ulong
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: Saturated conversion of NaN to a 32- or 64-bit integer gives a limit of the type; it must give 0.
  - case: geometric/normalize
    status: fail
    checks: ["vec1[1,21]", "vec2[36-39,44]", "vec3[54-59,66,68]", "vec4[72-79,88,90-91]", "literal1[21]", "literal2[30,36-39,44]", "literal3[54-59,66,68]", "literal4[72-79,88,90-91]"]
    reason: "Scalar normalize(NaN) returns 0; it must return NaN. Also: normalize of vectors with an infinity gives NaN or the wrong direction, and with a NaN is not all NaN, against the edge-case list."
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
  - case: image/write-normalised-saturation
    status: fail
    checks: ["picture[1]"]
    reason: write_imagef stores NaN as the largest UNORM value; the saturated conversion makes it 0.
  - case: integer/add_sat
    variant: T=char
    status: fail
    checks: ["literal[55,66]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/add_sat
    variant: T=int
    status: fail
    checks: ["literal[55,66]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/add_sat
    variant: T=long
    status: fail
    checks: ["literal[55,66]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/add_sat
    variant: T=short
    status: fail
    checks: ["literal[55,66]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/add_sat
    variant: T=uchar
    status: fail
    checks: ["literal[1,3,5,33,55,99,110,121,143]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/add_sat
    variant: T=ushort
    status: fail
    checks: ["literal[1,3,5,33,55,110,121]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/mad_sat
    variant: T=long
    status: fail
    checks: ["scalar[30 #acc8854d]", "vec2[30 #acc8854d]", "vec3[30 #acc8854d]", "vec4[30 #acc8854d]", "vec8[30 #acc8854d]", "vec16[30 #acc8854d]", "partly_literal[30 #acc8854d]", "literal[30 #acc8854d]"]
    reason: mad_sat of long is wrong when the product or the sum leaves 64 bits; it must saturate the exact a * b + c.
  - case: integer/sub_sat
    variant: T=char
    status: fail
    checks: ["literal[11,44,88,99,110,121]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/sub_sat
    variant: T=int
    status: fail
    checks: ["literal[11,44,88,121]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/sub_sat
    variant: T=long
    status: fail
    checks: ["literal[11,44,88]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: integer/sub_sat
    variant: T=short
    status: fail
    checks: ["literal[11,44,88]"]
    reason: add_sat and sub_sat of literals wrap instead of saturating.
  - case: language/arguments-large
    status: crash
    checks: [launch]
    reason: Crashes at launch when an array in a by-value struct is indexed at run time.
  - case: language/arguments-struct-padding
    variant: SHAPE=tail_padding
    status: fail
    checks: [clSetKernelArg]
    reason: clSetKernelArg refuses the true size of a struct with tail padding.
  - case: language/arguments-struct-padding
    variant: SHAPE=tightly_packed
    status: fail
    checks: ["copy[0]"]
    reason: Misaligned fields of a packed struct are read and written at the wrong offsets.
  - case: language/arguments-struct-private
    status: crash
    checks: [launch]
    reason: Crashes at launch when an array in a by-value struct is indexed at run time.
  - case: language/constant-pointers
    status: crash
    checks: [build]
    reason: The build crashes on constants initialised with the addresses of other constants.
  - case: language/float-identities
    status: fail
    checks: ["plus_zero[1]", "zero_minus[0]", "times_zero[1-4]"]
    reason: x + 0, 0 - x and x * 0 are simplified as for real numbers, which loses signed zeros and NaN, with no option that allows it.
  - case: language/function-calls
    status: fail
    checks: ["folded[9]", "loaded[9]"]
    reason: A function that changes its by-value struct parameter changes the caller's struct.
  - case: language/idiom-saturate-signed
    status: fail
    checks: ["difference[0-15]"]
    reason: A difference of chars clamped as a long to CHAR_MIN..CHAR_MAX is always 127.
  - case: language/kernel-calls-kernel
    status: fail
    checks: ["step2.out[5-7]"]
    reason: A function that changes its by-value struct parameter changes the caller's struct.
  - case: language/reinterpret-literal
    status: crash
    checks: [build]
    reason: The build aborts in the SPIR-V translator when a literal is reinterpreted between a scalar and a vector.
  - case: language/string-initializer
    status: crash
    checks: [launch]
    reason: Crashes at launch when a private char array initialised from a string is indexed at run time.
  - case: language/struct-buffer-packed
    status: fail
    checks: ["out[0-1]"]
    reason: Misaligned fields of a packed struct are read and written at the wrong offsets.
  - case: language/variable-alignment
    status: fail
    checks: [arguments, in_constant]
    reason: Buffers and constants of long16 are aligned to 64 bytes; the type needs 128.
    varies: An allocation can land on a multiple of 128 by chance.
  - case: math/add
    status: fail
    checks: ["partly_literal[55]"]
    reason: With a literal zero, x + 0 becomes x and x * 0 becomes +0, which loses the sign of zero that IEEE 754 requires.
  - case: math/atan2
    status: fail
    checks: ["literal[176]"]
    reason: With the literals (least subnormal, -0) the result is NaN, which neither keeping nor flushing the subnormal allows.
  - case: math/atan2pi
    status: fail
    checks: ["literal[176]"]
    reason: With the literals (least subnormal, -0) the result is NaN, which neither keeping nor flushing the subnormal allows.
  - case: math/cospi
    status: fail
    checks: ["scalar[19-20,41-42,51-54,59-60,63-64]", "vec2[19-20,41-42,51-54,59-60,63-64]", "vec3[19-20,41-42,51-54,59-60,63-64]", "vec4[19-20,41-42,51-54,59-60,63-64]", "vec8[19-20,41-42,51-54,59-60,63-64]", "vec16[19-20,41-42,51-54,59-60,63-64]", "literal[19-20,41-42,51-54,59-60,63-64]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/divide
    status: fail
    checks: ["partly_literal[22,55]"]
    reason: Floating-point division by a literal zero stores nothing; it must give an infinity or NaN.
  - case: math/fma
    status: fail
    checks: ["scalar[48,53,63]", "vec2[48,53,63]", "vec3[48,53,63]", "vec4[48,53,63]", "vec8[48,53,63]", "vec16[48,53,63]", "literal[48,53,63]"]
    reason: fma(-0, 0, +0) is -0; IEEE 754 gives +0.
  - case: math/fract
    status: fail
    checks: ["scalar[1,3]", "vec2[1,3]", "vec3[1,3]", "vec4[1,3]", "vec8[1,3]", "vec16[1,3]", "literal[1,3]"]
    reason: fract(-0) and fract(-inf) return +0; the edge cases prescribe -0.
  - case: math/ldexp
    status: fail
    checks: ["literal[77]"]
    reason: ldexp(1, INT_MAX) of literals is 0; it must overflow to infinity.
  - case: math/lgamma
    status: fail
    checks: ["scalar[3]", "vec2[3]", "vec3[3]", "vec4[3]", "vec8[3]", "vec16[3]", "literal[3]"]
    reason: lgamma(-inf) is -inf; Annex F prescribes +inf.
  - case: math/lgamma_r
    status: fail
    checks: ["scalar[3]", "vec2[3]", "vec3[3]", "vec4[3]", "vec8[3]", "vec16[3]", "literal[3]", "stored_scalar[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec2[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec3[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec4[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec8[0-1,12,14,22,42,46,52,69,82,85]", "stored_vec16[0-1,12,14,22,42,46,52,69,82,85]", "stored_literal[0-1,12,14,22,42,46,52,69,82,85]"]
    reason: "lgamma_r stores 1 or -1 for zero and negative integers, as C libraries do; the edge-case list says that it stores 0. Also: lgamma(-inf) is -inf; Annex F prescribes +inf."
  - case: math/multiply
    status: fail
    checks: ["partly_literal[44,55]"]
    reason: With a literal zero, x + 0 becomes x and x * 0 becomes +0, which loses the sign of zero that IEEE 754 requires.
  - case: math/nextafter
    status: fail
    checks: ["scalar[44,55]", "vec2[44,55]", "vec3[44,55]", "vec4[44,55]", "vec8[44,55]", "vec16[44,55]", "literal[44,55,176]"]
    reason: "With the literals (least subnormal, -0) the result is NaN, which neither keeping nor flushing the subnormal allows. Also: nextafter(0, -0) returns x; with equal operands it returns y."
  - case: math/remainder
    status: fail
    checks: ["literal[51]"]
    reason: The remainder of a literal +0 is -0; a zero remainder has the sign of x.
  - case: math/remquo
    status: fail
    checks: ["literal[51]"]
    reason: The remainder of a literal +0 is -0; a zero remainder has the sign of x.
  - case: math/sinpi
    status: fail
    checks: ["scalar[13-14,45-46,55-56]", "vec2[13-14,45-46,55-56]", "vec3[13-14,45-46,55-56]", "vec4[13-14,45-46,55-56]", "vec8[13-14,45-46,55-56]", "vec16[13-14,45-46,55-56]", "literal[13-14,45-46,55-56]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/tanpi
    status: fail
    checks: ["scalar[13-14,45-46,55-56]", "vec2[13-14,45-46,55-56]", "vec3[13-14,45-46,55-56]", "vec4[13-14,45-46,55-56]", "vec8[13-14,45-46,55-56]", "vec16[13-14,45-46,55-56]", "literal[13-14,45-46,55-56]"]
    reason: "Zero results have the wrong sign: sinpi(1) and cospi(0.5) are -0 where +0 is prescribed, and tanpi(1) is +0 for -0."
  - case: math/tgamma
    status: fail
    checks: ["scalar[27 #aa15edc0]", "vec2[27 #aa15edc0]", "vec3[27 #aa15edc0]", "vec4[27 #aa15edc0]", "vec8[27 #aa15edc0]", "vec16[27 #aa15edc0]", "literal[27 #aa15edc0]"]
    reason: tgamma is off by up to 50 ULP against a bound of 16, and tgamma(-0) is +inf for -inf.
  - case: printf/excess-arguments
    status: fail
    checks: [stdout]
    reason: Arguments beyond the format make printf repeat parts of it; they must be ignored.
  - case: printf/vector-long
    status: fail
    checks: ["stdout[1-3]"]
    reason: Lanes of long vectors are cut to 32 bits when printed.
  - case: printf/vector-narrow
    status: fail
    checks: ["stdout[1-8]"]
    reason: "%d prints negative lanes of char and short vectors as unsigned."
  - case: printf/vector-three
    status: fail
    checks: ["stdout[1-2]"]
    reason: "%d prints negative lanes of char and short vectors as unsigned."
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
  - case: program/link-signed-arithmetic
    status: fail
    checks: [link]
    reason: Two valid objects do not link, because the driver compiled them to different SPIR-V versions.
  - case: program/option-standard
    variant: OPTION=-cl-no-subgroup-ifp
    status: fail
    checks: [build]
    reason: The standard option -cl-no-subgroup-ifp is refused by an OpenCL 3.0 device.
  - case: program/option-standard
    variant: OPTION=-g
    status: fail
    checks: [build]
    reason: The standard option -g is refused by an OpenCL 3.0 device.
  - case: program/option-unknown
    status: fail
    checks: [build]
    reason: An unknown option is reported as a failed build, not as CL_INVALID_BUILD_OPTIONS or CL_INVALID_COMPILER_OPTIONS.
  - case: regression/loop-70000-trips
    status: fail
    checks: ["out[0-1]"]
    reason: A loop ends after 65,535 trips; the language has no such limit.
  - case: regression/printf-percent
    status: fail
    checks: ["stdout[1-2]"]
    reason: "%% prints two percent signs; it must print one."
  - case: regression/sinpi-cospi-exact
    status: fail
    checks: ["out[0-1]"]
    reason: sinpi(1) and cospi(0.5) are -0; both must be +0.
  - case: regression/struct-argument-indexed
    status: crash
    checks: [launch]
    reason: Crashes at launch when an array in a by-value struct is indexed at run time.
  - case: work-item/dimension-out-of-range
    variant: DIMENSION=3
    status: crash
    checks: [launch]
    reason: A constant dimension above 2 aborts the driver and a variable one reads a real dimension; the specification says sizes are 1 and ids 0.
  - case: work-item/dimension-out-of-range
    variant: DIMENSION=UINT_MAX
    status: crash
    checks: [launch]
    reason: A constant dimension above 2 aborts the driver and a variable one reads a real dimension; the specification says sizes are 1 and ids 0.
  - case: work-item/dimension-out-of-range
    variant: DIMENSION=loaded
    status: fail
    checks: ["global_size[0-3]", "local_size[0-3]", "num_groups[3]", "global_id[0-3]", "local_id[0-3]", "group_id[3]", "global_offset[0-3]"]
    reason: A constant dimension above 2 aborts the driver and a variable one reads a real dimension; the specification says sizes are 1 and ids 0.
  - case: work-item/private-bytes
    status: crash
    checks: [launch]
    reason: Crashes on a private char[3] with a constant initialiser and a variable index, which is valid OpenCL C.

ran:
  async-copy/double-buffering: all
  async-copy/group-shapes: all
  async-copy/prefetch: [TYPES=core]
  async-copy/shared-event: all
  async-copy/short-and-unaligned: all
  async-copy/source-reused: all
  async-copy/strided-types:
    except: [T=double, T=half]
  async-copy/types:
    except: [T=double, T=half]
  atomic/across-groups: all
  atomic/c11-edges-32: all
  atomic/c11-expected-spaces: all
  atomic/c11-fences: [SCOPE=work_group]
  atomic/c11-flag: ["SPACE=global,FORM=explicit", "SPACE=local,FORM=explicit"]
  atomic/c11-load-store-exchange: [T=float, T=int]
  atomic/constant-operands: all
  atomic/contention: all
  atomic/divergent: all
  atomic/edges: all
  atomic/edges-atom-32: all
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
  common/clamp: [T=float]
  common/degrees: [T=float]
  common/max: [T=float]
  common/min: [T=float]
  common/mix: [T=float]
  common/radians: [T=float]
  common/sign: [T=float]
  common/smoothstep: [T=float]
  common/step: [T=float]
  conversion/integer-to-char: all
  conversion/integer-to-float: all
  conversion/integer-to-int: all
  conversion/integer-to-long: all
  conversion/integer-to-short: all
  conversion/integer-to-uchar: all
  conversion/integer-to-uint: all
  conversion/integer-to-ulong: all
  conversion/integer-to-ushort: all
  conversion/literal-out-of-range: all
  conversion/real-to-char: [T=float]
  conversion/real-to-float: [T=float]
  conversion/real-to-int: [T=float]
  conversion/real-to-long: [T=float]
  conversion/real-to-short: [T=float]
  conversion/real-to-uchar: [T=float]
  conversion/real-to-uint: [T=float]
  conversion/real-to-ulong: [T=float]
  conversion/real-to-ushort: [T=float]
  geometric/cross: [T=float]
  geometric/distance: [T=float]
  geometric/dot: [T=float]
  geometric/fast_distance: all
  geometric/fast_length: all
  geometric/fast_normalize: all
  geometric/length: [T=float]
  geometric/normalize: [T=float]
  image/across-barriers: all
  image/border-colour: [ORDER=BGRA, ORDER=R, ORDER=RGBA]
  image/border-colour-integer: [ORDER=R, ORDER=RGBA]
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
    except: [FORMAT=A-UNORM_INT8, FORMAT=ARGB-UNORM_INT8, FORMAT=INTENSITY-UNORM_INT8, FORMAT=LUMINANCE-UNORM_INT8, FORMAT=RA-UNORM_INT8, FORMAT=RG-UNORM_INT8, FORMAT=RGBA-SNORM_INT16, FORMAT=RGBA-SNORM_INT8]
  image/query-sizes: all
  image/read-1d: all
  image/read-1d-array: all
  image/read-1d-buffer: all
  image/read-2d: all
  image/read-2d-array: all
  image/read-3d: all
  image/read-float: all
  image/read-half-float: all
  image/read-normalised: [CHANNEL=UNORM_INT16, CHANNEL=UNORM_INT8]
  image/read-orders: [ORDER=BGRA, ORDER=R]
  image/read-orders-float: [ORDER=R]
  image/read-orders-half: [ORDER=R]
  image/read-orders-signed: [ORDER=R]
  image/read-orders-unsigned: [ORDER=R]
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
  image/write-normalised: [CHANNEL=UNORM_INT16, CHANNEL=UNORM_INT8]
  image/write-normalised-saturation: [CHANNEL=UNORM_INT16, CHANNEL=UNORM_INT8]
  image/write-orders: [ORDER=BGRA, ORDER=R]
  image/write-orders-half: [ORDER=R]
  image/write-orders-signed: [ORDER=R]
  image/write-orders-unsigned: [ORDER=R]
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
    except: [T=double, T=half]
  language/arguments-large: all
  language/arguments-scalars: all
  language/arguments-struct: all
  language/arguments-struct-padding: all
  language/arguments-struct-private: all
  language/arguments-union-enum: all
  language/bool-storage: all
  language/cast-bool-to-vector: all
  language/casts-to-float: all
  language/casts-to-integer: all
  language/comparisons:
    except: [T=double, T=half]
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
  language/float-operators: [T=float]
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
  math/acos: [T=float]
  math/acosh: [T=float]
  math/acospi: [T=float]
  math/add: [T=float]
  math/asin: [T=float]
  math/asinh: [T=float]
  math/asinpi: [T=float]
  math/atan: [T=float]
  math/atan2: [T=float]
  math/atan2pi: [T=float]
  math/atanh: [T=float]
  math/atanpi: [T=float]
  math/cbrt: [T=float]
  math/ceil: [T=float]
  math/copysign: [T=float]
  math/cos: [T=float]
  math/cosh: [T=float]
  math/cospi: [T=float]
  math/divide: [T=float]
  math/erf: [T=float]
  math/erfc: [T=float]
  math/exp: [T=float]
  math/exp10: [T=float]
  math/exp2: [T=float]
  math/expm1: [T=float]
  math/fabs: [T=float]
  math/fdim: [T=float]
  math/floor: [T=float]
  math/fma: [T=float]
  math/fmax: [T=float]
  math/fmin: [T=float]
  math/fmod: [T=float]
  math/fract: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/frexp: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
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
  math/hypot: [T=float]
  math/ilogb: [T=float]
  math/ilogb-macros: [T=float]
  math/ldexp: [T=float]
  math/lgamma: [T=float]
  math/lgamma_r: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/log: [T=float]
  math/log10: [T=float]
  math/log1p: [T=float]
  math/log2: [T=float]
  math/logb: [T=float]
  math/mad: [T=float]
  math/maxmag: [T=float]
  math/minmag: [T=float]
  math/modf: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/multiply: [T=float]
  math/nan: [T=float]
  math/nan-quiet: [T=float]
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
  math/nextafter: [T=float]
  math/pow: [T=float]
  math/pow-literal-exponent: [T=float]
  math/pow-literal-nan: all
  math/pown: [T=float]
  math/powr: [T=float]
  math/reciprocal: [T=float]
  math/remainder: [T=float]
  math/remquo: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/rint: [T=float]
  math/rootn: [T=float]
  math/round: [T=float]
  math/rsqrt: [T=float]
  math/sin: [T=float]
  math/sincos: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  math/sinh: [T=float]
  math/sinpi: [T=float]
  math/sqrt: [T=float]
  math/subtract: [T=float]
  math/tan: [T=float]
  math/tanh: [T=float]
  math/tanpi: [T=float]
  math/tgamma: [T=float]
  math/trunc: [T=float]
  preprocessor/conditionals: all
  preprocessor/device-macros: all
  preprocessor/digraphs-and-trigraphs: all
  preprocessor/error-directive: all
  preprocessor/extension-macros: [NAME=cl_khr_3d_image_writes, NAME=cl_khr_byte_addressable_store, NAME=cl_khr_global_int32_base_atomics]
  preprocessor/feature-macros:
    except: [NAME=__opencl_c_fp64, NAME=__opencl_c_subgroups]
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
  program/option-define-common-names: all
  program/option-defines: all
  program/option-fast-relaxed-math: all
  program/option-many-defines: all
  program/option-quoted-include: all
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
  reinterpret/as_float: all
  reinterpret/as_int: all
  reinterpret/as_long: [T=ulong]
  reinterpret/as_short: [T=ushort]
  reinterpret/as_uchar: all
  reinterpret/as_uint: all
  reinterpret/as_ulong: [T=long]
  reinterpret/as_ushort: [T=short]
  relational/all: all
  relational/any: all
  relational/bitselect:
    except: [T=double, T=half]
  relational/isequal: [T=float]
  relational/isfinite: [T=float]
  relational/isgreater: [T=float]
  relational/isgreaterequal: [T=float]
  relational/isinf: [T=float]
  relational/isless: [T=float]
  relational/islessequal: [T=float]
  relational/islessgreater: [T=float]
  relational/isnan: [T=float]
  relational/isnormal: [T=float]
  relational/isnotequal: [T=float]
  relational/isordered: [T=float]
  relational/isunordered: [T=float]
  relational/select-signed-mask:
    except: [T=double, T=half]
  relational/select-unsigned-mask:
    except: [T=double, T=half]
  relational/signbit: [T=float]
  shuffle/shuffle:
    except: [T=double, T=half]
  shuffle/shuffle2:
    except: [T=double, T=half]
  shuffle/vec_step: all
  vload-vstore/half-round-trip: all
  vload-vstore/literals: all
  vload-vstore/vload:
    except: [T=double, T=half]
  vload-vstore/vload_half: all
  vload-vstore/vloada_half: all
  vload-vstore/vstore:
    except: [T=double, T=half]
  vload-vstore/vstore_half: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
  vload-vstore/vstorea_half: ["T=float,SPACE=global", "T=float,SPACE=local", "T=float,SPACE=private"]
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
