about: sub_group_shuffle_up and sub_group_shuffle_down take a distance that may differ by lane.
reference: OpenCL C 3.0, Built-in Sub-Group Relative Shuffle Functions
tags: [sub-group]
variants:
  T:
    - char
    - int
    - long
    - float
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_shuffle_relative]}
options: -cl-std=CL3.0 -DT=$T
global: 36
local: 18
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  up: &agrees {buffer: int, count: 36, expect: {fill: 1}}
  down: *agrees
