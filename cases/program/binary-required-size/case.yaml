about: A program rebuilt from its binary still enforces reqd_work_group_size.
reference: OpenCL API 3.0, Creating Program Objects
tags: [program, binary, negative]
steps:
  - build: {source: language/required-size.cl}
  - reload: {}
  - launch: {global: 4, local: 4, args: {out: {buffer: int, expect: [4, 4, 4, 4]}}}
  - launch:
      global: 4
      local: 2
      error: CL_INVALID_WORK_GROUP_SIZE
      args: {out: {buffer: int, count: 4, fill: 0}}
