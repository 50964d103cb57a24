about: sub_group_shuffle and sub_group_shuffle_xor fetch the value of any lane.
reference: OpenCL C 3.0, Built-in Sub-Group General Purpose Shuffle Functions
tags: [sub-group]
variants:
  T:
    - char
    - ushort
    - int
    - long
    - float
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_shuffle]}
options: -cl-std=CL3.0 -DT=$T
global: 36
local: 18
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  reversed: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  halved: *agrees
  by_xor: *agrees
