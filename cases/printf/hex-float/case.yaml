about: >-
  a and A print zero in hexadecimal form. The leading digit of other values is the implementation's
  choice, so they are not checked.
reference: OpenCL C 3.0, printf Format String
tags: [printf]
