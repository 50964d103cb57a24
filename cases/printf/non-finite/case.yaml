about: Infinities and NaN print as words, in capitals for F, E, G and A.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
