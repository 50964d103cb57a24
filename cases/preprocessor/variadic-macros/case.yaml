about: OpenCL C 3.0 has variadic macros and NULL.
reference: OpenCL C 3.0, Restrictions
tags: [preprocessor]
options: -cl-std=CL3.0
args:
  out: {buffer: int}
