about: Barriers in a branch and a loop join all three dimensions of a group.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL: [[5, 3, 2], [1, 3, 4], [1, 1, 4], [10, 1, 2]]
global: [10, 3, 4]
local: $LOCAL
args:
  out: {buffer: int, count: 120, expect: {range: {start: 3000}}}
  trips: {scalar: int, value: 3}
