about: >-
  A kernel launched again sees the new offset, dimensions and sizes, not those it was first run
  with.
reference: OpenCL C 3.0, Work-Item Functions
tags: [work-item]
steps:
  - build: {source: parallel/last-item.cl}
  - launch:
      global: 8
      local: 4
      args:
        last_id: {buffer: uint3, expect: [[7, 0, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[4, 1, 1, 1]]}
  - launch:
      global: 8
      local: 4
      offset: 100
      args:
        last_id: {buffer: uint3, expect: [[107, 0, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[4, 1, 1, 1]]}
  - launch:
      global: [8, 1]
      local: [4, 1]
      args:
        last_id: {buffer: uint3, expect: [[7, 0, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[4, 1, 1, 2]]}
  - launch:
      global: [8, 2, 3]
      local: [4, 1, 1]
      offset: [0, 0, 9]
      args:
        last_id: {buffer: uint3, expect: [[7, 1, 11]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[4, 1, 1, 3]]}
  - launch:
      global: [4, 8]
      local: [1, 4]
      args:
        last_id: {buffer: uint3, expect: [[3, 7, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[1, 4, 1, 2]]}
  - launch:
      global: 8
      local: 4
      args:
        last_id: {buffer: uint3, expect: [[7, 0, 0]]}
        local_size_and_work_dim: {buffer: uint4, expect: [[4, 1, 1, 1]]}
