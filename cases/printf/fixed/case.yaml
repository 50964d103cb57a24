about: f and F print six decimals, or as many as the precision asks, rounded.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
