about: A tile in local memory transposes a matrix in two-dimensional groups.
reference: OpenCL C 3.0, Synchronization Functions
tags: [barrier]
variants:
  LOCAL: [[4, 3], [1, 6], [12, 1], [12, 6]]
global: [12, 6]
local: $LOCAL
args:
  in: {buffer: int, count: 72, range: {start: 0}}
  out: {buffer: int, count: 72}
