about: >-
  Static functions and constants of one name stay apart across objects, and an extern constant is
  shared.
reference: OpenCL C 3.0, Storage-Class Specifiers
tags: [program, link]
steps:
  - compile: {source: first.cl}
  - compile: {source: second.cl}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [11, 22, 300]}}}
