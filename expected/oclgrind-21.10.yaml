# Reasons are model-labelled, from the specification and from what the driver gave.
format: 1
match:
  platform: Oclgrind
  driver_version: "Oclgrind 21.10"

failures:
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
  - case: printf/length-narrow
    status: fail
    checks: ["stdout[1-8]"]
    reason: "%hh and %h print the whole promoted int; it must be converted to char or short first."
  - case: printf/return-value
    status: fail
    checks: [formatted]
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
