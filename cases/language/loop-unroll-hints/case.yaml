about: opencl_unroll_hint changes no result, whatever the trip count leaves over.
reference: OpenCL C 3.0, Specifying Attribute for Unrolling Loops
tags: [language, control-flow]
options: -cl-std=CL3.0
global: 16
args:
  x_in: {buffer: int, values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
  partial: {buffer: uint}
  complete: {buffer: int}
