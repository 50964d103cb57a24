about: A vector literal is built from any mix of scalars and smaller vectors, or from one scalar.
reference: OpenCL C 3.0, Vector Literals
tags: [language, literal, vector]
args:
  folded: {buffer: int8, expect: {file: results.txt}}
  loaded: {buffer: int8, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
