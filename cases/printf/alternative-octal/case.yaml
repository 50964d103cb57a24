about: >-
  # makes an octal number start with one zero.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
