about: Rounding carries into the digits before the point, and a precision of zero prints no point.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
