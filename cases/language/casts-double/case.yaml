about: >-
  Casts to and from double round to nearest even, and float operands stay float until they meet a
  double.
reference: OpenCL C 3.0, Explicit Casts
tags: [language, cast]
requires: {extensions: [cl_khr_fp64]}
args:
  folded: {buffer: double, expect: {file: results.txt}}
  loaded: {buffer: double, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
