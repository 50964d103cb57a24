about: >-
  A compile error is CL_COMPILE_PROGRAM_FAILURE from clCompileProgram, and CL_BUILD_PROGRAM_FAILURE
  from clBuildProgram.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, negative, build-only]
# VALUE is not defined.
steps:
  - build: {source: language/store-value.cl, error: CL_BUILD_PROGRAM_FAILURE}
  - compile: {source: language/store-value.cl, error: CL_COMPILE_PROGRAM_FAILURE}
