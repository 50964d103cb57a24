about: >-
  A program-scope pointer may be initialised with the address of a program-scope variable, and
  changed by a kernel.
reference: OpenCL C 3.0, Initialization
tags: [language, address-space, pointer]
requires: {features: [__opencl_c_program_scope_global_variables]}
steps:
  - build: {source: kernel.cl, options: -cl-std=CL3.0}
  - launch: {kernel: take, args: {out: {buffer: int, expect: [20]}}}
  - launch: {kernel: take, args: {out: {buffer: int, expect: [30]}}}
