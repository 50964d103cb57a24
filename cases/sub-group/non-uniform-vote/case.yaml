about: The non-uniform vote functions elect one lane and poll a whole sub-group that reaches them.
reference: OpenCL C 3.0, Built-in Sub-Group Non-Uniform Vote Functions
tags: [sub-group]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
    - {value: [4, 3], with: {GLOBAL: [4, 9]}}
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_non_uniform_vote]}
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  elect: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  all_true: *agrees
  any_true: *agrees
  all_equal: *agrees
