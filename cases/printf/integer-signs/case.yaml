about: The + and space flags put a sign or a blank before signed conversions.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
