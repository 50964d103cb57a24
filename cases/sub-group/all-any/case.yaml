about: sub_group_all and sub_group_any take every non-zero predicate as true.
reference: OpenCL C 3.0, Sub-Group Functions
tags: [sub-group, smoke]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
    - {value: [4, 3], with: {GLOBAL: [4, 9]}}
requires: {features: [__opencl_c_subgroups]}
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  all_of_some: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  any_of_some: *agrees
  all_of_all: *agrees
  any_of_last: *agrees
  any_of_none: *agrees
