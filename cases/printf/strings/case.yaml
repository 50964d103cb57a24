about: s prints a literal, cut to the precision and padded to the width.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
