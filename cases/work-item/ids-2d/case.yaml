about: Every work-item function describes a 2D launch with an offset.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  FORM: [{name: constant, value: ""}, {name: variable, value: -DVARIABLE}]
options: $FORM
source: parallel/ids.cl
global: [6, 4]
local: [3, 2]
offset: [100, 7]
args:
  global_id: {buffer: ulong3, count: 24}
  local_id: {buffer: ulong3, count: 24}
  group_id: {buffer: ulong3, count: 24}
  global_size: {buffer: ulong3, count: 24, expect: {fill: [6, 4, 1]}}
  local_size: {buffer: ulong3, count: 24, expect: {fill: [3, 2, 1]}}
  num_groups: {buffer: ulong3, count: 24, expect: {fill: [2, 2, 1]}}
  global_offset: {buffer: ulong3, count: 24, expect: {fill: [100, 7, 0]}}
  work_dim: {buffer: uint, count: 24, expect: {fill: 2}}
  zero: {scalar: uint, value: 0}
