about: >-
  A kernel with a required size runs at that size. Size and vector hints change no result at any
  size.
reference: OpenCL C 3.0, Optional Attribute Qualifiers
tags: [language, function]
steps:
  - build: {source: kernel.cl}
  - launch:
      kernel: required
      global: [4, 3]
      local: [2, 3]
      args: {out: {buffer: int, expect: [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5]}}
  - launch:
      kernel: hinted
      global: 14
      local: 7
      args: {out: {buffer: int, count: 14, expect: {range: {start: 700, step: 1}}}}
