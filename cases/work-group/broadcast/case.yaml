about: Every item receives the value of the item named by one, two or three local ids.
reference: OpenCL C 3.0, Work-group Collective Functions
tags: [work-group]
variants:
  T:
    - int
    - ulong
    - float
    - {value: double, requires: {extensions: [cl_khr_fp64]}}
  LOCAL:
    - {value: 24, with: {FROM: "17", VALUE: 17}}
    - {value: [6, 4], with: {FROM: "one,3", VALUE: 19}}
    - {value: [4, 3, 2], with: {FROM: "2,0,one", VALUE: 14}}
requires: {features: [__opencl_c_work_group_collective_functions]}
options: -cl-std=CL3.0 -DT=$T -DFROM=$FROM
global: $LOCAL
local: $LOCAL
args:
  in: {buffer: $T, count: 24, range: {start: 0}}
  out: {buffer: $T, count: 24, expect: {fill: $VALUE}}
  one: {scalar: uint, value: 1}
