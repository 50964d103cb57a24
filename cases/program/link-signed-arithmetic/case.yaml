about: >-
  Objects link when only one has signed arithmetic, which can make a compiler pick another version
  of its intermediate form.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link]
steps:
  - compile: {source: language/link/caller.cl, name: caller}
  - compile: {source: signed.cl}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
