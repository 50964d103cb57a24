about: A constant may be initialised with the address of another constant, or of part of one.
reference: OpenCL C 3.0, Initialization
tags: [language, address-space, pointer]
args:
  out: {buffer: int}
  one: {scalar: int, value: 1}
