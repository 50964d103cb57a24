about: For a dimension above 2, sizes and counts are 1, and ids and offsets are 0.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
variants:
  DIMENSION: [3, UINT_MAX, loaded]
options: -DDIMENSION=$DIMENSION -DNAME=out_of_range_$DIMENSION
global: [4, 2, 2]
local: [2, 2, 2]
offset: [4, 5, 6]
args:
  dimensions: {buffer: uint, values: [3, 4, 256, 4294967295]}
  global_size: {buffer: ulong, count: 4, expect: {fill: 1}}
  local_size: {buffer: ulong, count: 4, expect: {fill: 1}}
  num_groups: {buffer: ulong, count: 4, expect: {fill: 1}}
  global_id: {buffer: ulong, count: 4, expect: {fill: 0}}
  local_id: {buffer: ulong, count: 4, expect: {fill: 0}}
  group_id: {buffer: ulong, count: 4, expect: {fill: 0}}
  global_offset: {buffer: ulong, count: 4, expect: {fill: 0}}
