about: h prints half vectors.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
requires: {extensions: [cl_khr_fp16]}
