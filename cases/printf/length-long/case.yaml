about: l prints all 64 bits of a long or ulong.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
