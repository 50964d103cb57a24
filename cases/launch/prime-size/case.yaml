about: >-
  A launch of a prime number of work-items, at a local size that the driver chooses, runs each
  exactly once.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch]
source: language/increment.cl
global: 4099
args:
  cells: {buffer: int, count: 4099, fill: 0, expect: {fill: 1}}
