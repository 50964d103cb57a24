about: A kernel with reqd_work_group_size runs at that size, and a launch at another is refused.
reference: OpenCL C 3.0, Optional Attribute Qualifiers
tags: [work-item]
steps:
  - build: {source: kernel.cl}
  - launch:
      global: [6, 2, 4]
      local: [3, 2, 2]
      args:
        sizes: {buffer: uint3, count: 48, expect: {fill: [3, 2, 2]}}
        mirrored: {buffer: uint, count: 48, expect: {range: {start: 47, step: -1}}}
  - launch:
      global: [6, 2, 4]
      local: [2, 2, 2]
      error: CL_INVALID_WORK_GROUP_SIZE
      args:
        sizes: {buffer: uint3, count: 48, fill: 0}
        mirrored: {buffer: uint, count: 48, fill: 0}
