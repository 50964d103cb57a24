about: Every item receives the sum, minimum and maximum of its group.
reference: OpenCL C 3.0, Work-group Collective Functions
tags: [work-group]
variants:
  T:
    - int
    - uint
    - long
    - ulong
    - float
    - {value: double, requires: {extensions: [cl_khr_fp64]}}
    - {value: half, requires: {extensions: [cl_khr_fp16]}}
requires: {features: [__opencl_c_work_group_collective_functions]}
options: -cl-std=CL3.0 -DT=$T
global: 18
local: 9
goldens: $T
args:
  in: {buffer: $T, file: parallel/collective-$T.txt}
  by_add: {buffer: $T, count: 18}
  by_min: {buffer: $T, count: 18}
  by_max: {buffer: $T, count: 18}
