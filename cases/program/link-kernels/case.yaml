about: >-
  Kernels of two objects are both in the executable. One calls the other, which uses work-item
  functions and printf.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link]
steps:
  - compile: {source: outer.cl}
  - compile: {source: inner.cl}
  - link: {}
  - launch: {kernel: outer, global: 2, args: {out: {buffer: int, expect: [105, 106]}}}
  - launch: {kernel: inner, global: 2, args: {out: {buffer: int, expect: [5, 6]}}}
