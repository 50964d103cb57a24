about: The items of a group may ask about different dimensions at once.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
global: [6, 4, 10]
local: [3, 2, 5]
offset: [10, 20, 30]
args:
  global_size: {buffer: ulong, expect: [6, 4, 10]}
  local_size: {buffer: ulong, expect: [3, 2, 5]}
  num_groups: {buffer: ulong, expect: [2, 2, 2]}
  global_id: {buffer: ulong, expect: [13, 23, 37]}
  local_id: {buffer: ulong, expect: [0, 1, 2]}
  group_id: {buffer: ulong, expect: [1, 1, 1]}
  global_offset: {buffer: ulong, expect: [10, 20, 30]}
