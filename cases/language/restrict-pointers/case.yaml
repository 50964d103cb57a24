about: >-
  restrict on the parameters of a kernel, and of a function inlined into it, changes no result.
reference: OpenCL C 3.0, Restrictions
tags: [language, pointer]
global: 32
args:
  sums: {buffer: int, count: 32, fill: 1, expect: {range: {start: 1, step: 2}}}
  terms: {buffer: int, count: 32, range: {start: 0, step: 1}}
