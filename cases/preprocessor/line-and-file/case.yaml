about: >-
  __LINE__ counts from the first line of the source, #line resets it and __FILE__, and __func__
  names the function.
reference: OpenCL C 3.0, Preprocessor Directives and Macros
tags: [preprocessor]
args:
  out: {buffer: int}
