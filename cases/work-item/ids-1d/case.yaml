about: Every work-item function describes a 1D launch; the unused dimensions have size 1 and id 0.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  FORM: [{name: constant, value: ""}, {name: variable, value: -DVARIABLE}]
options: $FORM
source: parallel/ids.cl
global: 18
local: 9
args:
  global_id: {buffer: ulong3, count: 18}
  local_id: {buffer: ulong3, count: 18}
  group_id: {buffer: ulong3, count: 18}
  global_size: {buffer: ulong3, count: 18, expect: {fill: [18, 1, 1]}}
  local_size: {buffer: ulong3, count: 18, expect: {fill: [9, 1, 1]}}
  num_groups: {buffer: ulong3, count: 18, expect: {fill: [2, 1, 1]}}
  global_offset: {buffer: ulong3, count: 18, expect: {fill: [0, 0, 0]}}
  work_dim: {buffer: uint, count: 18, expect: {fill: 1}}
  zero: {scalar: uint, value: 0}
