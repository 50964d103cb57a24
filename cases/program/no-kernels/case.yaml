about: A program with no kernel builds.
reference: OpenCL API 3.0, Building Program Executables
tags: [program, build-only]
steps:
  - build: {source: functions.cl}
