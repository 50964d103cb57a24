about: __kernel_exec and kernel_exec declare a kernel with hints.
reference: OpenCL C 3.0, Preprocessor Directives and Macros
tags: [preprocessor]
kernel: second
args:
  out: {buffer: int, expect: [1, 2]}
