about: printf returns 0 on success, not the number of characters.
reference: OpenCL C 3.0, printf
tags: [printf]
args:
  plain: {buffer: int, expect: [0]}
  formatted: {buffer: int, expect: [0]}
  empty: {buffer: int, expect: [0]}
