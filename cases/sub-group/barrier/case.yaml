about: sub_group_barrier orders the local memory accesses of a sub-group.
reference: OpenCL C 3.0, Synchronization Functions
tags: [sub-group]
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
  rotated: {buffer: int, count: 36, expect: {fill: 1}}
