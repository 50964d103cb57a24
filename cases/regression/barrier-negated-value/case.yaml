about: A private value and its negation keep their contents across a barrier.
reference: OpenCL C 3.0, Synchronization Functions
tags: [regression, barrier]
# The fault shows only in a group wider than the compiler's vectors: 16 is not, with AVX-512.
steps:
  - build: {source: kernel.cl}
  - launch:
      global: 16
      local: 16
      args:
        in: {buffer: float, count: 16, range: {start: 0, step: 1}}
        out: {buffer: float, expect: {file: group-of-16.txt}}
  - launch:
      global: 64
      local: 64
      args:
        in: {buffer: float, count: 64, range: {start: 0, step: 1}}
        out: {buffer: float, expect: {file: group-of-64.txt}}
