about: Floating-point atomic add, sub, min and max lose no update and order negative values.
reference: OpenCL extension cl_ext_float_atomics
tags: [atomic]
variants:
  T:
    - value: float
      with: {WIDE: ""}
      requires:
        features:
          - __opencl_c_ext_fp32_global_atomic_add
          - __opencl_c_ext_fp32_global_atomic_min_max
          - __opencl_c_ext_fp32_local_atomic_add
          - __opencl_c_ext_fp32_local_atomic_min_max
    - value: double
      with: {WIDE: -DWIDE}
      requires:
        features:
          - __opencl_c_ext_fp64_global_atomic_add
          - __opencl_c_ext_fp64_global_atomic_min_max
          - __opencl_c_ext_fp64_local_atomic_add
          - __opencl_c_ext_fp64_local_atomic_min_max
requires: {opencl_c: "3.0", extensions: [cl_ext_float_atomics]}
options: -cl-std=CL3.0 -DT=$T -DATOMIC=atomic_$T $WIDE
global: 24
local: 24
args:
  far: {buffer: $T, values: [0, 0, -1, -100], expect: &totals [12, -6, -24.5, -1.5]}
  copy_of_near: {buffer: $T, expect: *totals}
  from_add: {buffer: $T, count: 24, unordered: true, expect: {range: {step: 0.5}}}
