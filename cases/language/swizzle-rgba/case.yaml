about: OpenCL C 3.0 also names components r, g, b and a.
reference: OpenCL C 3.0, Vector Components
tags: [language, vector]
options: -cl-std=CL3.0
args:
  folded: {buffer: int4, expect: {file: results.txt}}
  loaded: {buffer: int4, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
