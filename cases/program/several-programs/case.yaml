about: >-
  Programs that share a kernel name, a function name and a constant stay apart while both are alive.
reference: OpenCL API 3.0, Program Objects
tags: [program, cache]
steps:
  - build: {source: kernel.cl, options: -D VALUE=1, name: first}
  - build: {source: kernel.cl, options: -D VALUE=2, name: second}
  - launch: {program: first, args: {out: {buffer: int, expect: [11]}}}
  - launch: {program: second, args: {out: {buffer: int, expect: [22]}}}
  - launch: {program: first, args: {out: {buffer: int, expect: [11]}}}
