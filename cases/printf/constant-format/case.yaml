about: The format may be a named constant array, which is resolvable at compile time.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
