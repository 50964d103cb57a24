about: Two shifts that optimisers merge into a funnel shift still build and rotate.
reference: OpenCL C 3.0, Shift Operators
tags: [regression, idiom]
global: 4
local: 4
args:
  in: {buffer: uint, values: [0x80000001, 0x12345678, 0xff, 0xf0000000]}
  out: {buffer: uint, expect: [0x18, 0x23456781, 0xff0, 0xf]}
