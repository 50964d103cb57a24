about: A value loaded from local memory before a barrier is not loaded again after it.
reference: OpenCL C 3.0, Synchronization Functions
tags: [regression, barrier]
global: 8
local: 8
args:
  out: {buffer: int, count: 8, fill: -1, expect: [70, 60, 50, 40, 30, 20, 10, 0]}
