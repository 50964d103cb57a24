about: Programs that break the restrictions on kernels, functions and types do not build.
reference: OpenCL C 3.0, Restrictions
tags: [language, negative, build-only]
variants:
  MISTAKE:
    - {value: none, with: {REFUSED: false}}
    - {value: kernel_returns_value, with: {REFUSED: true}}
    - {value: size_t_argument, with: {REFUSED: true}}
    - {value: bool_in_struct_argument, with: {REFUSED: true}}
    - {value: event_argument, with: {REFUSED: true}}
    - {value: bit_field, with: {REFUSED: true}}
    - {value: variadic_function, with: {REFUSED: true}}
    - {value: function_pointer, with: {REFUSED: true}}
    - {value: variable_length_array, with: {REFUSED: true}}
    - {value: register_variable, with: {REFUSED: true}}
    - {value: undeclared_function, with: {REFUSED: true}}
steps:
  - build: {source: kernel.cl, options: -cl-std=CL1.2 -D $MISTAKE, fails: $REFUSED}
