about: >-
  The precision of g counts significant digits, 0 counts as 1, and the style is chosen after
  rounding.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
