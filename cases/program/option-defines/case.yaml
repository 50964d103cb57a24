about: >-
  -D defines a name as 1 or as its value, among any number of blanks.
reference: OpenCL API 3.0, Preprocessor Options
tags: [program, options, smoke]
options: "  -D FLAG   -D NUMBER=-42 -D SUM=(NUMBER+2)*3 -D EMPTY= -D TEST=2==2 -D TYPE=short "
args:
  out: {buffer: int, expect: [1, -42, -120, 5, 1, 2]}
