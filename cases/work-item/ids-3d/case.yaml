about: Every work-item function describes a 3D launch with an offset.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item, smoke]
variants:
  FORM: [{name: constant, value: ""}, {name: variable, value: -DVARIABLE}]
options: $FORM
source: parallel/ids.cl
global: [4, 3, 6]
local: [2, 1, 3]
offset: [5, 60, 700]
args:
  global_id: {buffer: ulong3, count: 72}
  local_id: {buffer: ulong3, count: 72}
  group_id: {buffer: ulong3, count: 72}
  global_size: {buffer: ulong3, count: 72, expect: {fill: [4, 3, 6]}}
  local_size: {buffer: ulong3, count: 72, expect: {fill: [2, 1, 3]}}
  num_groups: {buffer: ulong3, count: 72, expect: {fill: [2, 3, 2]}}
  global_offset: {buffer: ulong3, count: 72, expect: {fill: [5, 60, 700]}}
  work_dim: {buffer: uint, count: 72, expect: {fill: 3}}
  zero: {scalar: uint, value: 0}
