about: Flags, width and precision apply to each lane of a vector.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
