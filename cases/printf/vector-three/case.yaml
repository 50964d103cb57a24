about: A 3-vector prints three lanes, and the argument after it is not displaced by the fourth.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
