about: A kernel calls a function of another object, in either order of linking.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, smoke]
steps:
  - compile: {source: language/link/caller.cl, name: caller}
  - compile: {source: language/link/callee.cl, name: callee}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
  - link: {programs: [callee, caller]}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
