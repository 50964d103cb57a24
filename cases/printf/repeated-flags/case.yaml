about: A flag that is given twice means the same as once.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
