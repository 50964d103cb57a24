about: >-
  -enable-link-options is accepted for a library, and refused without -create-library.
reference: OpenCL API 3.0, Library Linking Options; Separate Compilation and Linking of Programs
tags: [program, link, options, negative]
steps:
  - compile: {source: language/link/callee.cl, name: callee}
  - link: {options: -create-library -enable-link-options, name: library}
  - compile: {source: language/link/caller.cl, name: caller}
  - link: {programs: [caller, library]}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
  - link:
      programs: [caller, callee]
      options: -enable-link-options
      error: CL_INVALID_LINKER_OPTIONS
