about: >-
  A new process does not get a cached program when a header two levels down has changed, though its
  size has not.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, cache, include]
steps:
  - copy: {from: first.h, to: value.h}
  - build: {source: kernel.cl}
  - launch: {args: {out: {buffer: int, expect: [1]}}}
  - restart:
  - copy: {from: second.h, to: value.h}
  - build: {source: kernel.cl}
  - launch: {args: {out: {buffer: int, expect: [2]}}}
