about: A copy may be in flight across a barrier and across the trips of a loop.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy]
global: 6
local: 6
args:
  in: {buffer: int, count: 24, range: {start: 0}}
  sums: {buffer: int, count: 6, expect: {range: {start: 56, step: -4}}}   # 4 * (5 - me) + 36
  tiles: {scalar: int, value: 4}
