about: A union and an enum reach the kernel by value.
reference: OpenCL API 3.0, Setting Kernel Arguments
tags: [language, argument, struct]
args:
  n: {scalar: float, value: 3}
  e: {scalar: int, value: -2147483648}
  out: {buffer: int}
