about: Local atomics on colliding addresses build a histogram that global atomics merge.
reference: OpenCL C 1.x Legacy Atomics
tags: [atomic, smoke]
global: 120
local: 24
args:
  bins: {buffer: uint, count: 7, fill: 0}
  count: {scalar: uint, value: 500}
