about: c prints its argument as an unsigned char, within a field.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
