about: An embedded header is searched before the directories of -I.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, include]
steps:
  - compile: {source: kernel.cl, options: -I disk, headers: {value.h: embedded.h}}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [1]}}}
