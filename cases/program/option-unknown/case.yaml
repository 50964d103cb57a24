about: An unknown option is refused with the error for the call that received it.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, options, negative, build-only]
steps:
  - build:
      source: language/store-value.cl
      options: -D VALUE=1 -cl-no-such-option
      error: CL_INVALID_BUILD_OPTIONS
