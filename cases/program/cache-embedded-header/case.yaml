about: >-
  The same source compiled with another embedded header of the same name gives another program.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, cache]
steps:
  - compile: {source: language/cache/kernel.cl, headers: {chosen.h: language/cache/first.h}}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [1]}}}
  - compile: {source: language/cache/kernel.cl, headers: {chosen.h: language/cache/second.h}}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [2]}}}
