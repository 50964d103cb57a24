about: hl prints float vectors, which are not converted to double.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
