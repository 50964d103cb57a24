about: A library, and a library made of a library, link into an executable.
reference: OpenCL API 3.0, Library Linking Options
tags: [program, link]
steps:
  - compile: {source: language/link/callee.cl, name: callee}
  - link: {options: -create-library, name: inner}
  - link: {programs: [inner], options: -create-library, name: outer}
  - compile: {source: language/link/caller.cl, name: caller}
  - link: {programs: [caller, outer]}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
