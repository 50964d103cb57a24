about: clCompileProgram refuses an unknown option with its own error code.
reference: OpenCL API 3.0, Separate Compilation and Linking of Programs
tags: [program, link, negative, build-only]
steps:
  - compile:
      source: language/store-value.cl
      options: -D VALUE=1 -cl-no-such-option
      error: CL_INVALID_COMPILER_OPTIONS
