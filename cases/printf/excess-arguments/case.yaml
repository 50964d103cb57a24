about: Arguments beyond the format are evaluated and ignored.
reference: OpenCL C 3.0, printf
tags: [printf]
