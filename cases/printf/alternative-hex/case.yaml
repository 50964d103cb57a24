about: >-
  # puts 0x or 0X before a non-zero hexadecimal number, inside the width and before zero padding.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
