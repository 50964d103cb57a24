about: >-
  Calls that C compilers turn into puts or putchar, and calls without a newline, print exactly their
  text.
reference: OpenCL C 3.0, printf
tags: [printf]
