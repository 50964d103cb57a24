about: Variables and pointers in the wrong address space are compile-time errors.
reference: OpenCL C 3.0, Address Space Qualifiers
tags: [language, negative, build-only]
variants:
  MISTAKE:
    - {value: none, with: {REFUSED: false}}
    - {value: write_to_constant, with: {REFUSED: true}}
    - {value: constant_without_value, with: {REFUSED: true}}
    - {value: local_with_value, with: {REFUSED: true}}
    - {value: local_in_function, with: {REFUSED: true}}
    - {value: global_to_local_pointer, with: {REFUSED: true}}
    - {value: global_variable_in_1_2, with: {REFUSED: true}}
    - {value: private_pointer_argument, with: {REFUSED: true}}
steps:
  - build: {source: kernel.cl, options: -cl-std=CL1.2 -D $MISTAKE, fails: $REFUSED}
