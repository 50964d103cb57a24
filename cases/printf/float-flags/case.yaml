about: Widths and the -, +, space and 0 flags apply to floating conversions.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
