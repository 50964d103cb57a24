about: sub_group_rotate wraps around at the largest sub-group size.
reference: OpenCL C 3.0, Built-in Sub-Group Rotation Functions
tags: [sub-group]
variants:
  T:
    - char
    - int
    - long
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_rotate]}
options: -cl-std=CL3.0 -DT=$T
global: 36
local: 18
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  rotated: {buffer: int, count: 36, expect: {fill: 1}}
