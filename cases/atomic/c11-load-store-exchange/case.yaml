about: >-
  C11 init, load, store, exchange and compare-exchange move integers and floats bit for bit. A
  failed comparison reports the value that it found.
reference: OpenCL C 3.0, Operations on Atomic Types
tags: [atomic]
variants:
  T:
    - {value: int, with: {WIDE: "", A: -7, B: 2147483647}}
    - {value: float, with: {WIDE: "", A: -0.0, B: 0x1.fffffep127}}
    - value: ulong
      with: {WIDE: -DWIDE, A: 4294967296, B: 18446744073709551615}
      requires: &wide {extensions: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]}
    - {value: double, with: {WIDE: -DWIDE, A: -0.0, B: 0x1.0000000000001p0}, requires: *wide}
requires: {opencl_c: "3.0"}
options: -cl-std=CL3.0 -DT=$T -DATOMIC=atomic_$T $WIDE
args:
  values: {buffer: $T, values: [$A, $B, 0]}
  far: {buffer: $T, count: 1, expect: [$B]}
  seen_in_global: {buffer: $T, expect: &seen [$A, $B, $A, $A, $A, 0, $B]}
  seen_in_local: {buffer: $T, expect: *seen}
  verdicts_in_global: {buffer: int, expect: &verdicts [0, 0, 1]}
  verdicts_in_local: {buffer: int, expect: *verdicts}
