about: Reductions and scans cover groups of any shape, in the order of the linear id.
reference: OpenCL C 3.0, Work-group Collective Functions
tags: [work-group]
variants:
  LOCAL:
    - {value: 1, with: {COUNT: 1}}
    - {value: 67, with: {COUNT: 67}}
    - {value: [5, 7], with: {COUNT: 35}}
    - {value: [1, 3, 4], with: {COUNT: 12}}
    - {value: [17, 2, 3], with: {COUNT: 102}}
requires: {features: [__opencl_c_work_group_collective_functions]}
options: -cl-std=CL3.0
global: $LOCAL
local: $LOCAL
args:
  reduce_add: {buffer: int, count: $COUNT, expect: {fill: $COUNT}}
  inclusive_add: {buffer: int, count: $COUNT, expect: {range: {start: 1}}}
  exclusive_add: {buffer: int, count: $COUNT, expect: {range: {start: 0, step: 2}}}
  inclusive_min: {buffer: int, count: $COUNT, expect: {range: {start: 0, step: -1}}}
