about: Non-uniform reductions and scans in a branch cover only the lanes that take it.
reference: OpenCL C 3.0, Built-in Sub-Group Non-Uniform Scan and Reduction Functions
tags: [sub-group]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
    - {value: [4, 3], with: {GLOBAL: [4, 9]}}
requires:
  features: [__opencl_c_subgroups]
  extensions: [cl_khr_subgroup_non_uniform_arithmetic, cl_khr_subgroup_ballot]
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  reduce_add: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  reduce_xor: *agrees
  reduce_logical_and: *agrees
  inclusive_mul: *agrees
  exclusive_min: *agrees
  exclusive_and: *agrees
  first: *agrees
