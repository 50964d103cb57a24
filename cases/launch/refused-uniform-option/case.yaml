about: >-
  -cl-uniform-work-group-size makes an uneven launch an error in OpenCL C 3.0 too.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch, negative]
source: language/increment.cl
options: -cl-std=CL3.0 -cl-uniform-work-group-size
global: 10
local: 4
error: CL_INVALID_WORK_GROUP_SIZE
args:
  cells: {buffer: int, count: 10, fill: 0}
