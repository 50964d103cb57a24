about: >-
  Program-scope and static variables start from their initialisers or zero, and keep their values
  between launches and kernels. Each program has its own.
reference: OpenCL C 3.0, Usage for Declaration Scopes and Variable Types
tags: [language, address-space]
requires: {features: [__opencl_c_program_scope_global_variables]}
steps:
  - build: {source: kernel.cl, options: -cl-std=CL3.0, name: first}
  # Each report is: counter, zeroed[2], pair.b, calls.
  - launch: {kernel: report, args: {out: {buffer: int4, expect: [[5, 0, 2, 101]]}}}
  - launch: {kernel: advance}
  - launch: {kernel: advance}
  - launch: {kernel: report, args: {out: {buffer: int4, expect: [[7, 20, 8, 102]]}}}
  - build: {source: kernel.cl, options: -cl-std=CL3.0, name: second}
  - launch: {program: second, kernel: report, args: {out: {buffer: int4, expect: [[5, 0, 2, 101]]}}}
  - launch: {program: first, kernel: report, args: {out: {buffer: int4, expect: [[7, 20, 8, 103]]}}}
