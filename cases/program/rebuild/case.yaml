about: Building one program again uses the new options.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, cache]
steps:
  - build: {source: language/store-value.cl, options: -D VALUE=1, name: only}
  - build: {program: only, options: -D VALUE=2}
  - launch: {kernel: store, args: {out: {buffer: int, expect: [2]}}}
