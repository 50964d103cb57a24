about: Global ids run on past 2^31 and 2^32 on a device with 64-bit addresses.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
requires: {limits: {address_bits: 64}}
source: parallel/ids.cl
global: [6, 4]
local: [3, 2]
offset: [4294967294, 2147483647]
args:
  global_id: {buffer: ulong3, count: 24}
  local_id: {buffer: ulong3, count: 24}
  group_id: {buffer: ulong3, count: 24}
  global_size: {buffer: ulong3, count: 24, expect: {fill: [6, 4, 1]}}
  local_size: {buffer: ulong3, count: 24, expect: {fill: [3, 2, 1]}}
  num_groups: {buffer: ulong3, count: 24, expect: {fill: [2, 2, 1]}}
  global_offset: {buffer: ulong3, count: 24, expect: {fill: [4294967294, 2147483647, 0]}}
  work_dim: {buffer: uint, count: 24, expect: {fill: 2}}
  zero: {scalar: uint, value: 0}
