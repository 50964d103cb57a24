about: Negative zero, and a negative number that rounds to zero, keep their minus sign.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
