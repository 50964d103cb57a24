about: Linking fails when a function has two definitions.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, negative, build-only]
steps:
  - compile: {source: language/link/caller.cl, name: caller}
  - compile: {source: language/link/callee.cl, name: callee}
  - compile: {source: language/link/callee.cl, name: again}
  - link: {fails: true}
