# Reasons are model-labelled, from the specification and from what the driver gave.
format: 1
match:
  platform: NVIDIA CUDA
  driver_version: "580.*"

failures:
  - case: atomic/c11-load-store-exchange
    variant: T=double
    status: fail
    checks: [build]
    reason: Compare-exchange of an atomic_float or atomic_double does not link; the specification gives it to every atomic type.
  - case: atomic/c11-load-store-exchange
    variant: T=float
    status: fail
    checks: [build]
    reason: Compare-exchange of an atomic_float or atomic_double does not link; the specification gives it to every atomic type.
  - case: barrier/call-kernel
    variant: LOCAL=7-O0
    status: fail
    checks: [build]
    reason: With -cl-opt-disable, ptxas refuses a call to a kernel; a kernel may be called like any function.
  - case: common/sign
    status: fail
    checks: ["scalar[1]", "vec2[1]", "vec3[1]", "vec4[1]", "vec8[1]", "vec16[1]", "literal[1]"]
    reason: sign(-0) is +0; it must be -0.
  - case: conversion/real-to-char
    variant: T=double
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-int
    variant: T=double
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-long
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-short
    variant: T=double
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-uchar
    variant: T=double
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-uint
    variant: T=double
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-ulong
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: conversion/real-to-ushort
    variant: T=double
    status: fail
    checks: ["scalar[484,580,676,772,868]", "vec2[484,580,676,772,868]", "vec3[484,580,676,772,868]", "vec4[484,580,676,772,868]", "vec8[484,580,676,772,868]", "vec16[484,580,676,772,868]", "literal[484,580,676,772,868]"]
    reason: A saturated conversion of NaN gives a number with only its top bit set; it must give 0.
  - case: geometric/distance
    variant: T=float
    status: fail
    checks: ["vec3[10]", "vec4[10]", "literal3[10]", "literal4[10]"]
    reason: length and distance of a float3 or float4 with one NaN among zeros are 0; the root of that sum of squares is NaN.
  - case: geometric/length
    variant: T=float
    status: fail
    checks: ["vec3[22]", "vec4[22]", "literal3[22]", "literal4[22]"]
    reason: length and distance of a float3 or float4 with one NaN among zeros are 0; the root of that sum of squares is NaN.
  - case: geometric/normalize
    variant: T=double
    status: fail
    checks: ["vec1[1,21]", "vec2[2,34,37-39]", "vec3[3,5,51,55,57-59]", "vec4[4,6,68,73,76-79,83]", "literal1[1,21]", "literal2[2,34,37-39]", "literal3[3,5,51,55,57-59]", "literal4[4,6,68,73,76-79,83]"]
    reason: normalize gives +0 for -0, 1 for a scalar NaN, and NaN for infinite lanes; it must give -0, NaN and a unit vector.
  - case: geometric/normalize
    variant: T=float
    status: fail
    checks: ["vec1[1,21]", "vec2[2,27,34,37-39]", "vec3[3,5,40,51,55,57-59]", "vec4[4,6,53,68,73,76-79,83]", "literal1[1,21]", "literal2[2,27,34,37-39]", "literal3[3,5,40,51,55,57-59]", "literal4[4,6,53,68,73,76-79,83]"]
    reason: normalize gives +0 for -0, 1 for a scalar NaN, and NaN for infinite lanes; it must give -0, NaN and a unit vector.
  - case: integer/mad_sat
    variant: T=long
    status: fail
    checks: ["scalar[25 #efc6fd87]", "vec2[25 #efc6fd87]", "vec3[25 #efc6fd87]", "vec4[25 #efc6fd87]", "vec8[25 #efc6fd87]", "vec16[25 #efc6fd87]", "partly_literal[25 #67ec9a69]", "literal[25 #efc6fd87]"]
    reason: mad_sat of longs wraps, as in mad_sat(1, 1, LONG_MAX); it must saturate.
  - case: language/constant-data
    status: fail
    checks: ["out[3-7]"]
    reason: Constant initialisers leave out the fourth lane of a 3-vector, so later elements and fields are misplaced; a 3-vector has the size of a 4-vector.
  - case: language/constant-pointers
    status: fail
    checks: [build]
    reason: "A constant array that holds the address of its own element does not build (\"Circular dependency\"); that is a valid address constant."
  - case: language/kernel-calls-kernel
    variant: OPT=O0
    status: fail
    checks: [build]
    reason: With -cl-opt-disable, ptxas refuses a call to a kernel; a kernel may be called like any function.
  - case: language/pointer-arithmetic
    variant: OPT=O0
    status: fail
    checks: ["folded[12]", "loaded[12]"]
    reason: Constant initialisers leave out the fourth lane of a 3-vector, so later elements and fields are misplaced; a 3-vector has the size of a 4-vector.
  - case: language/pointer-arithmetic
    variant: OPT=default
    status: fail
    checks: ["loaded[12]"]
    reason: Constant initialisers leave out the fourth lane of a 3-vector, so later elements and fields are misplaced; a 3-vector has the size of a 4-vector.
  - case: language/union-punning
    status: fail
    checks: ["folded[4-5]", "loaded[4-5]"]
    reason: Passing a union by value loses the bytes that are padding in its first member, though they hold another member's value.
  - case: language/union-punning
    variant: OPT=O0
    status: fail
    checks: [folded, loaded]
    reason: Passing a union by value loses the bytes that are padding in its first member, though they hold another member's value.
    varies: Unoptimised, the lost bytes hold leftovers that differ from run to run, and can be right by chance.
  - case: launch/refused-offset-overflow
    status: fail
    checks: [clEnqueueNDRangeKernel]
    reason: A launch whose offset plus size overflows size_t gives CL_OUT_OF_RESOURCES; it must give CL_INVALID_GLOBAL_OFFSET.
  - case: launch/refused-uniform-option
    status: fail
    checks: [build]
    reason: The standard option -cl-uniform-work-group-size is refused by an OpenCL 3.0 device.
  - case: math/cos
    variant: T=double
    status: fail
    checks: [literal]
    reason: cos and tan of the literal 0x1.6ac5b262ca1ffp+849 are 8 and 14 ulp off; 4 and 5 are allowed.
    varies: Loaded operands pass, and the wrong values are glibc's bit for bit, so folding seems to use the host's C library.
  - case: math/fract
    status: fail
    checks: ["scalar[1,3]", "vec2[1,3]", "vec3[1,3]", "vec4[1,3]", "vec8[1,3]", "vec16[1,3]", "literal[1,3]"]
    reason: fract(-0) and fract(-inf) are +0; both must be -0.
  - case: math/lgamma_r
    variant: "T=double,SPACE=global"
    status: fail
    checks: ["stored_scalar[1,5-13,15-41,43-143]", "stored_vec2[97 #2dc2e066]", "stored_vec3[97 #2dc2e066]", "stored_vec4[97 #2dc2e066]", "stored_vec8[97 #2dc2e066]", "stored_vec16[97 #2dc2e066]", "stored_literal[1,5-13,15-41,43-143]"]
    reason: lgamma_r stores 0 for a positive gamma and 1 for a negative one; it must store the sign, and 0 only at zero and the negative integers.
  - case: math/lgamma_r
    variant: "T=double,SPACE=local"
    status: fail
    checks: ["stored_scalar[1,5-13,15-41,43-143]", "stored_vec2[97 #2dc2e066]", "stored_vec3[97 #2dc2e066]", "stored_vec4[97 #2dc2e066]", "stored_vec8[97 #2dc2e066]", "stored_vec16[97 #2dc2e066]", "stored_literal[1,5-13,15-41,43-143]"]
    reason: lgamma_r stores 0 for a positive gamma and 1 for a negative one; it must store the sign, and 0 only at zero and the negative integers.
  - case: math/lgamma_r
    variant: "T=double,SPACE=private"
    status: fail
    checks: ["stored_scalar[1,5-13,15-41,43-143]", "stored_vec2[97 #2dc2e066]", "stored_vec3[97 #2dc2e066]", "stored_vec4[97 #2dc2e066]", "stored_vec8[97 #2dc2e066]", "stored_vec16[97 #2dc2e066]", "stored_literal[1,5-13,15-41,43-143]"]
    reason: lgamma_r stores 0 for a positive gamma and 1 for a negative one; it must store the sign, and 0 only at zero and the negative integers.
  - case: math/lgamma_r
    variant: "T=float,SPACE=global"
    status: fail
    checks: ["stored_scalar[1,5-13,15-41,43-143]", "stored_vec2[96 #26d5e3f7]", "stored_vec3[96 #26d5e3f7]", "stored_vec4[96 #26d5e3f7]", "stored_vec8[96 #26d5e3f7]", "stored_vec16[96 #26d5e3f7]", "stored_literal[1,5-13,15-41,43-143]"]
    reason: lgamma_r stores 0 for a positive gamma and 1 for a negative one; it must store the sign, and 0 only at zero and the negative integers.
  - case: math/lgamma_r
    variant: "T=float,SPACE=local"
    status: fail
    checks: ["stored_scalar[1,5-13,15-41,43-143]", "stored_vec2[96 #26d5e3f7]", "stored_vec3[96 #26d5e3f7]", "stored_vec4[96 #26d5e3f7]", "stored_vec8[96 #26d5e3f7]", "stored_vec16[96 #26d5e3f7]", "stored_literal[1,5-13,15-41,43-143]"]
    reason: lgamma_r stores 0 for a positive gamma and 1 for a negative one; it must store the sign, and 0 only at zero and the negative integers.
  - case: math/lgamma_r
    variant: "T=float,SPACE=private"
    status: fail
    checks: ["stored_scalar[1,5-13,15-41,43-143]", "stored_vec2[96 #26d5e3f7]", "stored_vec3[96 #26d5e3f7]", "stored_vec4[96 #26d5e3f7]", "stored_vec8[96 #26d5e3f7]", "stored_vec16[96 #26d5e3f7]", "stored_literal[1,5-13,15-41,43-143]"]
    reason: lgamma_r stores 0 for a positive gamma and 1 for a negative one; it must store the sign, and 0 only at zero and the negative integers.
  - case: math/tan
    variant: T=double
    status: fail
    checks: [literal]
    reason: cos and tan of the literal 0x1.6ac5b262ca1ffp+849 are 8 and 14 ulp off; 4 and 5 are allowed.
    varies: Loaded operands pass, and the wrong values are glibc's bit for bit, so folding seems to use the host's C library.
  - case: math/tanpi
    status: fail
    checks: ["scalar[1,12-13,22,45,50,55,66-67,69,72,75,78]", "vec2[1,12-13,22,45,50,55,66-67,69,72,75,78]", "vec3[1,12-13,22,45,50,55,66-67,69,72,75,78]", "vec4[1,12-13,22,45,50,55,66-67,69,72,75,78]", "vec8[1,12-13,22,45,50,55,66-67,69,72,75,78]", "vec16[1,12-13,22,45,50,55,66-67,69,72,75,78]", "literal[1,12-13,22,45,50,55,66-67,69,72,75,78]"]
    reason: tanpi of -0, 1 and -2 is +0; each must be -0.
  - case: preprocessor/limits-in-conditions
    status: fail
    checks: [build]
    reason: "LONG_MIN is defined with a cast, so #if refuses it; every integer limit must be usable there."
  - case: preprocessor/version-macros
    variant: STD=default
    status: fail
    checks: ["language[0]"]
    reason: Without -cl-std, __OPENCL_C_VERSION__ is 300; it must be the highest 1.x version.
  - case: printf/return-value
    status: fail
    checks: ["formatted[0]"]
    reason: printf with two arguments returns 2; it must return 0.
  - case: printf/text-after-vector
    status: fail
    checks: ["stdout[1-2]"]
    reason: "printf drops the text before a vector conversion; ordinary characters are copied unchanged. Also: The argument after an int3, long3 or float3, and a float2 after an int, are read from the wrong place."
  - case: printf/vector-double
    status: fail
    checks: ["stdout[1-5]"]
    reason: printf drops the text before a vector conversion; ordinary characters are copied unchanged.
  - case: printf/vector-flags
    status: fail
    checks: ["stdout[1-8]"]
    reason: printf drops the text before a vector conversion; ordinary characters are copied unchanged.
  - case: printf/vector-float
    status: fail
    checks: ["stdout[1-7]"]
    reason: printf drops the text before a vector conversion; ordinary characters are copied unchanged.
  - case: printf/vector-int
    status: fail
    checks: ["stdout[1-9]"]
    reason: printf drops the text before a vector conversion; ordinary characters are copied unchanged.
  - case: printf/vector-long
    status: fail
    checks: ["stdout[1-5]"]
    reason: printf drops the text before a vector conversion; ordinary characters are copied unchanged.
  - case: printf/vector-narrow
    status: fail
    checks: ["stdout[1-12]"]
    reason: printf drops the text before a vector conversion; ordinary characters are copied unchanged.
  - case: printf/vector-three
    status: fail
    checks: ["stdout[1-5]"]
    reason: "printf drops the text before a vector conversion; ordinary characters are copied unchanged. Also: The argument after an int3, long3 or float3, and a float2 after an int, are read from the wrong place."
  - case: program/compile-option-unknown
    status: fail
    checks: [compile]
    reason: An invalid option is reported as a failed build or link, not as CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS or CL_INVALID_LINKER_OPTIONS.
  - case: program/embedded-header-first
    status: fail
    checks: ["out[0]"]
    reason: A header in a directory of -I hides an embedded one; embedded headers are searched first.
  - case: program/link-enable-options
    status: fail
    checks: [step6.link]
    reason: An invalid option is reported as a failed build or link, not as CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS or CL_INVALID_LINKER_OPTIONS.
  - case: program/link-kernels
    status: crash
    checks: [launch]
    reason: Crashes at launch when a kernel calls a kernel of another linked object, which is allowed.
  - case: program/link-option-unknown
    status: fail
    checks: [link]
    reason: An invalid option is reported as a failed build or link, not as CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS or CL_INVALID_LINKER_OPTIONS.
  - case: program/long-kernel-name
    status: crash
    checks: [launch]
    reason: A kernel with a 300-character name corrupts the heap; identifiers have no maximum length.
    varies: The corrupt heap crashes the driver in varying phases.
  - case: program/option-arg-info
    status: fail
    checks: [build]
    reason: With -cl-kernel-arg-info, a kernel with no arguments gives PTX that does not parse; the option only adds information.
  - case: program/option-single-precision-constant
    status: fail
    checks: ["stored[0]"]
    reason: Under -cl-single-precision-constant, 0.1 assigned to a double keeps double precision; the literal must be converted to float.
  - case: program/option-standard
    variant: OPTION=-cl-no-subgroup-ifp
    status: fail
    checks: [build]
    reason: The standard option -cl-no-subgroup-ifp is refused by an OpenCL 3.0 device.
  - case: program/option-standard
    variant: OPTION=-cl-uniform-work-group-size
    status: fail
    checks: [build]
    reason: The standard option -cl-uniform-work-group-size is refused by an OpenCL 3.0 device.
  - case: program/option-unknown
    status: fail
    checks: [build]
    reason: An invalid option is reported as a failed build or link, not as CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS or CL_INVALID_LINKER_OPTIONS.
  - case: regression/barrier-first-trip-only
    status: timeout
    checks: [launch]
    reason: Hangs on a barrier that all work-items meet in the first trip of a loop, which OpenCL C 3.0 allows.
  - case: work-item/offset-across-32-bits
    status: fail
    checks: ["global_id[0-23]", "global_offset[0-23]"]
    reason: get_global_id is computed in 32 bits and sign-extended; on a 64-bit device the id is the offset plus the position, as a size_t.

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
  atomic/c11-fences: [SCOPE=work_group]
  atomic/c11-flag: ["SPACE=global,FORM=explicit", "SPACE=local,FORM=explicit"]
  atomic/c11-load-store-exchange: all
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
  image/query-format:
    except: [FORMAT=RGBA-SNORM_INT8]
  image/query-sizes: all
  image/read-1d: all
  image/read-1d-array: all
  image/read-1d-buffer: all
  image/read-2d: all
  image/read-2d-array: all
  image/read-3d: all
  image/read-float: all
  image/read-half-float: all
  image/read-normalised:
    except: [CHANNEL=SNORM_INT8]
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
  image/write-normalised:
    except: [CHANNEL=SNORM_INT8]
  image/write-normalised-saturation:
    except: [CHANNEL=SNORM_INT8]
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
  preprocessor/feature-macros:
    except: [NAME=__opencl_c_subgroups]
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
