about: hh and h print char and short vectors, which are not promoted.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
