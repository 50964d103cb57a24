about: Linking an executable fails when a function has no definition.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, negative, build-only]
steps:
  - compile: {source: language/link/caller.cl, name: caller}
  - link: {error: CL_LINK_PROGRAM_FAILURE}
