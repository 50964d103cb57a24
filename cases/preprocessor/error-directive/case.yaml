about: >-
  #error stops the build and puts its text in the log.
reference: C99, Error Directive
tags: [preprocessor, negative, build-only]
steps:
  - build: {source: kernel.cl, fails: "tile size +is missing"}
  - build: {source: kernel.cl, options: -D TILE=4}
