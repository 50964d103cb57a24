about: __OPENCL_C_VERSION__ follows -cl-std, and the version constants have their values.
reference: OpenCL C 3.0, Preprocessor Directives and Macros
tags: [preprocessor]
requires: {opencl_c: "1.2"}
variants:
  STD:
    - {value: "", name: default, with: {VERSION: 120}}
    - {value: -cl-std=CL1.2, name: CL1.2, with: {VERSION: 120}}
    - {value: -cl-std=CL2.0, name: CL2.0, with: {VERSION: 200}}
    - {value: -cl-std=CL3.0, name: CL3.0, with: {VERSION: 300}}
options: $STD
args:
  language: {buffer: int, expect: [$VERSION]}
  constants: {buffer: int}
