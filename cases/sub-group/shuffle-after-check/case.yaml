about: A shuffle may follow a per-item check that no item fails.
reference: OpenCL C 3.0, Built-in Sub-Group General Purpose Shuffle Functions
tags: [sub-group]
variants:
  LOCAL:
    - {value: 18, with: {GLOBAL: 36}}
    - {value: [4, 3], with: {GLOBAL: [4, 9]}}
requires: {features: [__opencl_c_subgroups], extensions: [cl_khr_subgroup_shuffle]}
options: -cl-std=CL3.0
global: $GLOBAL
local: $LOCAL
args:
  in: {buffer: int, file: parallel/sub-group-inputs.txt}
  reversed: {buffer: int, count: 36, expect: {fill: 1}}
