about: The linker accepts each math option.
reference: OpenCL API 3.0, Program Linking Options
tags: [program, link, options]
variants:
  OPTION:
    - -cl-denorms-are-zero
    - -cl-no-signed-zeros
    - -cl-unsafe-math-optimizations
    - -cl-finite-math-only
    - -cl-fast-relaxed-math
steps:
  - compile: {source: language/store-value.cl, options: -D VALUE=42}
  - link: {options: $OPTION}
  - launch: {args: {out: {buffer: int, expect: [42]}}}
