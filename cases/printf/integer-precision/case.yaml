about: A precision gives the least number of digits, and turns the 0 flag off.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
