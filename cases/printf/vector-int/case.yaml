about: vN with hl prints the lanes of an int or uint vector, separated by commas.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
