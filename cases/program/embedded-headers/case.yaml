about: >-
  Embedded headers are found by their given names, directories included, and may include each other.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, include]
steps:
  - compile:
      source: kernel.cl
      headers: {config.h: outer.h, lib/detail/base.h: inner.h}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
