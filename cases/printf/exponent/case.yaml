about: e and E print one digit, the decimals, and an exponent of at least two digits.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
