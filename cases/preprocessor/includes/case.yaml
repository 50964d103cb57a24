about: >-
  Headers are found in either form, through a macro, in -I directories in their order, and more than
  once.
reference: C99, Source File Inclusion
tags: [preprocessor, include]
options: -I near -I far
args:
  out: {buffer: int, expect: [1, 20, 300, 7, 7]}
