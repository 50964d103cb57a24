about: Collective functions start afresh on each trip of a loop, in a branch and when nested.
reference: OpenCL C 3.0, Work-group Collective Functions
tags: [work-group, smoke]
variants:
  OPT: ["", {value: -cl-opt-disable, name: O0}]
requires: {features: [__opencl_c_work_group_collective_functions]}
options: -cl-std=CL3.0 $OPT
global: 20
local: 10
args:
  in_loop: {buffer: int, count: 20, expect: {fill: 165}}   # 3 * 45 + 10 * (0 + 1 + 2)
  until_none: {buffer: int, count: 20, expect: {fill: 9}}
  in_branch: {buffer: int, expect: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
  nested: {buffer: int, count: 20, expect: {fill: 55}}     # 1 + 2 + ... + 10
  trips: {scalar: int, value: 3}
