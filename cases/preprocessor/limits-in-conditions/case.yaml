about: >-
  Integer limits are usable in #if, and have their stated values there.
reference: OpenCL C 3.0, Integer Macros
tags: [preprocessor]
args:
  out: {buffer: int}
