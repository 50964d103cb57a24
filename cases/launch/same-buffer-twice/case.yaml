about: One buffer may be passed as two arguments, which then alias.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [launch]
buffers:
  data: {buffer: int, values: [1, 0, 0], expect: [5, 5, 1]}
steps:
  - build: {source: kernel.cl}
  - launch: {args: {a: {use: data}, b: {use: data}}}
