about: For a dimension that the launch does not have, sizes and group counts are 1 and ids are 0.
reference: OpenCL C 3.0, Work-Item Functions
tags: [regression, work-item]
local: 1
args:
  out: {buffer: int, count: 4, fill: -1, expect: [1, 1, 1, 0]}
  dim: {scalar: uint, value: 3}
