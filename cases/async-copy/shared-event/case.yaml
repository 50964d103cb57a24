about: One wait completes a list of events, and all the copies that share an event.
reference: OpenCL C 3.0, Async Copies and Prefetch
tags: [async-copy, smoke]
global: 24
local: 24
args:
  in: {buffer: int, count: 24, range: {start: 0}}
  out: {buffer: int, count: 24, expect: {range: {start: 23, step: -1}}}
