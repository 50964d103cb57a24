about: >-
  A local size other than that of reqd_work_group_size is refused, even with as many work-items.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch, negative]
variants:
  LOCAL: [[2, 1], [2, 2], [4, 2]]
source: language/required-size.cl
global: [4, 2]
local: $LOCAL
error: CL_INVALID_WORK_GROUP_SIZE
args:
  out: {buffer: int, count: 4, fill: 0}
