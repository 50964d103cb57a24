about: A group of 256 work-items runs on a device that offers that size.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch]
requires: {limits: {max_work_group_size: 256}}
source: language/increment.cl
global: 512
local: 256
args:
  cells: {buffer: int, count: 512, range: {start: 0}, expect: {range: {start: 1}}}
