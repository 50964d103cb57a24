about: >-
  A kernel name may have 300 characters, which is more than a file name may have. C99 limits only
  how many of them are significant.
reference: C99, Identifiers
tags: [program, cache]
args:
  out: {buffer: int, expect: [3]}
