about: Floating-point atomic min and max order negative values.
reference: OpenCL extension cl_ext_float_atomics
tags: [atomic]
requires:
  features: [__opencl_c_ext_fp32_global_atomic_min_max, __opencl_c_ext_fp32_local_atomic_min_max]
timeout: 10
source: parallel/atomic-floats.cl
options: >-
  -cl-std=CL3.0 -DT=float -DATOMIC=atomic_float
  -DFIRST=atomic_fetch_min_explicit -DSECOND=atomic_fetch_max_explicit
global: 24
local: 24
args:
  far: {buffer: float, values: [-1, -100], expect: &totals [-24.5, -1.5]}
  copy_of_near: {buffer: float, expect: *totals}
