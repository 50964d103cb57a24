about: Floating-point atomic add and sub lose no update.
reference: OpenCL extension cl_ext_float_atomics
tags: [atomic]
variants:
  T:
    - value: float
      with: {WIDE: ""}
      requires:
        features: [__opencl_c_ext_fp32_global_atomic_add, __opencl_c_ext_fp32_local_atomic_add]
    - value: double
      with: {WIDE: -DWIDE}
      requires:
        features: [__opencl_c_ext_fp64_global_atomic_add, __opencl_c_ext_fp64_local_atomic_add]
source: parallel/atomic-floats.cl
options: >-
  -cl-std=CL3.0 -DT=$T -DATOMIC=atomic_$T $WIDE
  -DFIRST=atomic_fetch_add_explicit -DSECOND=atomic_fetch_sub_explicit
global: 24
local: 24
args:
  far: {buffer: $T, values: [0, 0], expect: &totals [-312, 312]}
  copy_of_near: {buffer: $T, expect: *totals}
