about: A shift count wraps in a constant expression as it does at run time.
reference: OpenCL C 3.0, Shift Operators
tags: [language, operators]
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
