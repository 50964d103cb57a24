about: >-
  -cl-single-precision-constant makes unsuffixed literals floats.
reference: OpenCL API 3.0, Math Intrinsics Options
tags: [program, options]
requires: {extensions: [cl_khr_fp64]}
options: -cl-single-precision-constant
args:
  stored: {buffer: double, expect: [0x1.99999ap-4]}
  multiplied: {buffer: double, values: [2], expect: [0x1.99999ap-3]}
