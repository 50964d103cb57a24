about: The strings of a program are one text, in their order.
reference: OpenCL API 3.0, Creating Program Objects
tags: [program, smoke]
source: [first.cl, second.cl]
args:
  out: {buffer: int, expect: [42]}
