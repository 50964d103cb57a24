about: The directory of -I may be enclosed in double quotes.
reference: OpenCL API 3.0, Preprocessor Options
tags: [program, options, include]
options: -I "headers"
args:
  out: {buffer: int, expect: [7]}
