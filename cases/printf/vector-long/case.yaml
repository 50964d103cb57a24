about: l prints long and ulong vectors.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
