about: A binary taken before any launch works, and so does the binary of the reloaded program.
reference: OpenCL API 3.0, Creating Program Objects
tags: [program, binary]
steps:
  - build: {source: language/store-value.cl, options: -D VALUE=9, name: original}
  - reload: {program: original, name: copy}
  - reload: {program: copy, options: -cl-mad-enable}
  - launch: {args: {out: {buffer: int, expect: [9]}}}
