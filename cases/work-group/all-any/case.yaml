about: work_group_all and work_group_any take every non-zero predicate as true.
reference: OpenCL C 3.0, Work-group Collective Functions
tags: [work-group]
requires: {features: [__opencl_c_work_group_collective_functions]}
options: -cl-std=CL3.0
global: 25
local: 5
args:
  predicates:
    buffer: int
    values: [0, 0, 0, 0, 0,
             1, 1, 1, 1, 1,
             0, 0, 0, 0, 256,
             2, 4, -8, 65536, -2147483648,
             1, 1, 1, 0, 1]
  all_true: {buffer: int, count: 25}
  any_true: {buffer: int, count: 25}
