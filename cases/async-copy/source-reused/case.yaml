about: After the wait for a copy to global memory, any item may overwrite its source.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy]
global: 24
local: 24
args:
  out: {buffer: int, count: 72, expect: {range: {start: 0}}}
  rows: {scalar: int, value: 3}
