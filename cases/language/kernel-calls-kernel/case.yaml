about: >-
  A kernel called by another is an ordinary function that sees the same work-item, and can still be
  launched itself.
reference: OpenCL C 3.0, Function Qualifiers
tags: [language, function]
variants:
  OPT: [{value: "", name: default}, {value: -cl-opt-disable, name: O0}]
structs:
  line: {fields: {slope: int, start: long}}
steps:
  - build: {source: kernel.cl, options: $OPT}
  - launch:
      kernel: outer
      global: 4
      args:
        out: {buffer: long, expect: [100, 102, 104, 106, 100, 103, 106, 109]}
        shape: {scalar: line, value: {slope: 2, start: 100}}
  - launch:
      kernel: inner
      global: 4
      args:
        out: {buffer: long, expect: [7, 6, 5, 4]}
        shape: {scalar: line, value: {slope: -1, start: 7}}
