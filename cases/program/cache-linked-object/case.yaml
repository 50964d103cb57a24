about: Linking the same caller with another callee gives another program.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, cache]
steps:
  - compile: {source: language/link/caller.cl, name: caller}
  - compile: {source: language/link/callee.cl, name: callee}
  - link: {}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
  - compile: {source: other.cl, name: other}
  - link: {programs: [caller, other]}
  - launch: {args: {out: {buffer: int, expect: [49]}}}
