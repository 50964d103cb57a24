about: A block captures values when it is defined, and is called like a function.
reference: OpenCL C 3.0, Blocks
tags: [language, function]
requires: {features: [__opencl_c_device_enqueue]}
options: -cl-std=CL3.0
args:
  folded: {buffer: int, expect: {file: results.txt}}
  loaded: {buffer: int, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
