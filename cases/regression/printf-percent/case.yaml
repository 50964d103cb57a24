about: "%% prints one percent sign, with or without other conversions in the format."
reference: OpenCL C 3.0, printf
tags: [regression, printf]
local: 1
args:
  n: {scalar: int, value: 40}
