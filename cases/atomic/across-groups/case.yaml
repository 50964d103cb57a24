about: Atomics on global memory are indivisible across work-groups.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic]
global: 1024
local: 16
args:
  counter: {buffer: uint, values: [0], expect: [1024]}
  tickets: {buffer: uint, count: 1024, unordered: true, expect: {range: {start: 0}}}
  looped: {buffer: uint, values: [0], expect: [523776]}   # 0 + 1 + ... + 1023
  float_sum: {buffer: float, values: [0], expect: [512]}
