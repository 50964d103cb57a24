about: Zero printed with a precision of zero is no digits at all.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
