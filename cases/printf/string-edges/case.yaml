about: >-
  s handles an empty literal, a precision of zero, an embedded null and text that looks like a
  format.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
