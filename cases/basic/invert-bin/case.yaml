about: Each of the 256 byte values is inverted. Data and golden are raw files.
reference: OpenCL C 3.0, Bitwise Operators
tags: [basic]
global: 256
args:
  bytes: {buffer: uchar, file: ascending.bin}
  inverted: {buffer: uchar}
