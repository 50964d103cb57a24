about: >-
  Text and conversions after a vector conversion are printed, even when the text has conversion
  letters.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
