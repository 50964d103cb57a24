about: >-
  A union member may be read as another member of the same size, and a union is copied with all its
  bytes.
reference: OpenCL C 3.0, Reinterpreting Types Using Unions
tags: [language, struct]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
options: $OPT
args:
  folded: {buffer: long, expect: {file: results.txt}}
  loaded: {buffer: long, expect: {file: results.txt}}
  one: {scalar: int, value: 1}
