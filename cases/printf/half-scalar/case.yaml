about: A half argument is promoted for the floating conversions.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
requires: {extensions: [cl_khr_fp16]}
args:
  h: {buffer: half, values: [1.5, -65504]}
