about: The integer limits have their stated values and types.
reference: OpenCL C 3.0, Integer Macros
tags: [preprocessor]
args:
  out: {buffer: long}
