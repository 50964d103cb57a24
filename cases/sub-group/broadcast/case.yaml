about: Every item receives the value of the lane that its sub-group names.
reference: OpenCL C 3.0, Sub-Group Functions
tags: [sub-group]
variants:
  T:
    - int
    - ulong
    - float
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
    - {value: [4, 3], with: {GLOBAL: [4, 9]}}
requires: {features: [__opencl_c_subgroups]}
options: -cl-std=CL3.0 -DT=$T
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  from_first: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  from_last: *agrees
  from_chosen: *agrees
