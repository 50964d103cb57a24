about: Group ids do not wrap at 16 bits, even after a small launch of the same kernel.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
steps:
  - build: {source: parallel/last-item.cl}
  - launch:
      global: 2
      local: 1
      args:
        last_id: {buffer: uint3, expect: [[1, 0, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[1, 1, 1, 1]]}
  - launch:
      global: 65540
      local: 1
      args:
        last_id: {buffer: uint3, expect: [[65539, 0, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[1, 1, 1, 1]]}
