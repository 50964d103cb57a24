about: A missing header and malformed directives stop the build.
reference: C99, Preprocessing Directives
tags: [preprocessor, negative, build-only]
variants:
  MISTAKE:
    - {value: none, with: {REFUSED: false}}
    - {value: missing_header, with: {REFUSED: true}}
    - {value: too_few_arguments, with: {REFUSED: true}}
    - {value: unknown_directive, with: {REFUSED: true}}
steps:
  - build: {source: kernel.cl, options: -cl-std=CL1.2 -D $MISTAKE, fails: $REFUSED}
