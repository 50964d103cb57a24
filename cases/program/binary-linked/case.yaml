about: The binary of a linked executable can be reloaded.
reference: OpenCL API 3.0, Creating Program Objects
tags: [program, binary, link]
steps:
  - compile: {source: language/link/caller.cl, name: caller}
  - compile: {source: language/link/callee.cl, name: callee}
  - link: {}
  - reload: {}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
