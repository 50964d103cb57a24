about: >-
  # keeps the decimal point, and the trailing zeros of g.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
