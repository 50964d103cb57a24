about: >-
  In OpenCL C 1.2 the local size must divide the global size. The refused launch does nothing, and
  the next one works.
reference: OpenCL API 3.0, Executing Kernels
tags: [launch, negative]
buffers:
  data: {buffer: int, count: 10, fill: 0, expect: {fill: 1}}
steps:
  - build: {source: language/increment.cl}
  - launch: {global: 10, local: 4, error: CL_INVALID_WORK_GROUP_SIZE, args: {cells: {use: data}}}
  - launch: {global: 10, local: 5, args: {cells: {use: data}}}
