about: In OpenCL C 1.2 a launch is refused if the local size does not divide the global size.
reference: OpenCL API 3.0, Executing Kernels
tags: [work-item]
source: parallel/last-item.cl
options: -cl-std=CL1.2
global: [8, 5]
local: [4, 2]
error: CL_INVALID_WORK_GROUP_SIZE
args:
  last_id: {buffer: uint3, count: 1, fill: 0}
  local_size_and_work_dim: {buffer: uint4, count: 1, fill: 0}
