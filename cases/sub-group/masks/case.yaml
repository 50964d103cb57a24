about: >-
  The lane masks have the bits of the lanes that compare so with the caller, up to the largest
  sub-group size.
reference: OpenCL C 3.0, Built-in Sub-Group Ballot Functions
tags: [sub-group]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_ballot]}
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  eq: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  ge: *agrees
  gt: *agrees
  le: *agrees
  lt: *agrees
