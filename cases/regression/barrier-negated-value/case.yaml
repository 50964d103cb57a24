about: A private value and its negation keep their contents across a barrier.
reference: OpenCL C 3.0, Synchronization Functions
tags: [regression, barrier]
global: 16
local: 16
args:
  in: {buffer: float, count: 16, range: {start: 0, step: 1}}
  out: {buffer: float, count: 32}
