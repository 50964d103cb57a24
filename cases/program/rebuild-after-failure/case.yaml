about: A program whose build failed can be built again with other options.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, cache]
steps:
  - create: {source: language/store-value.cl, name: only}
  - build: {program: only, fails: true}
  - build: {program: only, options: -D VALUE=2}
  - launch: {kernel: store, args: {out: {buffer: int, expect: [2]}}}
