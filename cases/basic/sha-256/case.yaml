about: >-
  SHA-256 of "abc" and seven neighbours, a realistic mix of tables, private arrays, rotations and
  wrapping sums.
reference: OpenCL C 3.0, Operators
tags: [basic]
global: 8
args:
  digests: {buffer: uint8}
